<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.long_odds.LongOdds</id>
  <name>Long Odds</name>
  <summary>Small tactics games that tell you the odds</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer_name>The Long Odds developers</developer_name>
  <description>
    <p>
      Two turn-based games of nerve and dice. In Erebor, Bilbo steals a chalice while Smaug breathes fire.
      In the trench, Luke flies past tie fighters to the exhaust vent.
    </p>
    <p>
      Every gamble shows its true price, and afterwards you learn whether you were good or lucky. Each game has
      expeditions, a campaign, a daily run and a level editor.
    </p>
  </description>
  <launchable type="desktop-id">long-odds.desktop</launchable>
  <url type="homepage">@HOMEPAGE@</url>
  <provides>
    <binary>long-odds</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
