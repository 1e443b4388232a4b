//! Finds the share code in what a player pastes.
//!
//! Chat and mail programs wrap a link in brackets or quotation marks, run a sentence's full stop into it, add
//! tracking to its end, escape its `#`, and break it across lines.

use percent_encoding::percent_decode_str;

/// What may stand before or after a code without being part of it.
const WRAPPING: &str = "<>()[]{}`'\"‘’“”„«»‹›*_~|.,;:!…\u{3001}\u{3002}";

/// The code in a link, or else the text itself, with nothing around it.
pub fn code_in(pasted: &str) -> String {
    // A link that has passed through two programs may be escaped twice.
    let text = unescaped(&unescaped(pasted)).replace(is_invisible, "");
    let code = without_address(&text);
    let Some((name, seed)) = code.split_once('#') else {
        return unwrapped(without_tracking(code)).to_owned();
    };
    let name = String::from_iter(name.lines().map(str::trim));
    format!(
        "{}#{}",
        name.trim_start_matches(is_wrapping),
        seed_at_start(seed)
    )
}

/// Whether this is a link or a code, and not the name of a level or a file.
pub fn is_code(pasted: &str) -> bool {
    pasted.contains("://") || unescaped(&unescaped(pasted)).contains('#')
}

fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Zero-width spaces, soft hyphens and marks of writing direction.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || WRAPPING.contains(c)
}

fn unwrapped(text: &str) -> &str {
    text.trim_matches(is_wrapping)
}

fn without_address(text: &str) -> &str {
    // Words before a link may have a `#` of their own.
    let link = text.find("://").map_or(text, |start| &text[start..]);
    match link.split_once('#') {
        Some((page, code))
            if page.contains("://") || (page.contains('/') && code.contains('#')) =>
        {
            code
        }
        _ => text,
    }
}

fn without_tracking(text: &str) -> &str {
    text.split(['?', '&']).next().unwrap_or_default()
}

/// The seed that `text` begins with, without whatever follows it.
fn seed_at_start(text: &str) -> String {
    let text = without_tracking(text).trim_start();
    let is_in_number = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",.'’_".contains(c);
    let (number, rest) = text.split_at(text.find(|c| !is_in_number(c)).unwrap_or(text.len()));
    let seed = number.trim_end_matches(is_wrapping);
    let runs_into_a_word = seed == number && rest.starts_with(char::is_alphanumeric);
    if seed.is_empty() || runs_into_a_word {
        return unwrapped(text).to_owned();
    }
    // Digits on the next line are joined to the seed, unless words follow them. In that case the
    // line break is kept, and the seed parser reports the seed as ambiguous.
    match rest.contains(char::is_alphanumeric) {
        true => seed.to_owned(),
        false => seed.lines().map(str::trim).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "erebor-expedition-1-v1#482913";

    #[test]
    fn a_code_is_found_however_it_was_pasted() {
        let link = format!("https://example.org/long-odds/#{CODE}");
        for pasted in [
            format!("{link}."),
            format!("{link})"),
            format!("{link}?utm_source=chat"),
            format!("<{link}>"),
            format!("[Try it]({link})!"),
            format!("My #1 run: {link} Can you beat it?"),
            format!("`{CODE}`"),
            format!("“{CODE}”"),
            format!("**{CODE}**"),
            format!("\u{feff}{link}\u{200b}\r\n"),
            link.replace("1#4", "1%234"),
            link.replace("1#4", "1%25234"),
            link.replace("https://", ""),
            link.replace("expedition", "exped\u{200b}ition"),
            link.replace("expedition", "exped\r\n ition"),
            link.replace("482", "4829\n").replace("\n9", "\n"),
            CODE.replace('#', "%23"),
        ] {
            assert!(is_code(&pasted), "{pasted}");
            assert_eq!(code_in(&pasted), CODE, "{pasted}");
        }
    }

    #[test]
    fn what_may_be_part_of_the_seed_is_never_cut_off() {
        for pasted in ["erebor#12x", "erebor#12.5", "erebor#-12"] {
            assert_eq!(code_in(pasted), pasted);
        }
        assert_eq!(code_in("erebor#12\n3 stars"), "erebor#12\n3");
    }
}
