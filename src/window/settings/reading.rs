//! Reads the settings one value at a time, so that one bad value doesn't lose the others.

use toml::{Table, Value};

use super::{
    bindings::{Bindings, KeyName, Shortcut},
    values::Settings,
};

/// Returns the settings, and a message about each bad value that was ignored.
pub fn read(table: Table) -> (Settings, Vec<String>) {
    let mut good = Table::new();
    let mut faults = Vec::new();
    let mut keys = Bindings::default();
    for (key, value) in table {
        match (plain(&key).replace('-', "_"), value) {
            (key, Value::Table(actions)) if key == "keys" => {
                for (action, names) in actions {
                    faults.extend(bind(&mut keys, &plain(&action), names));
                }
            }
            (key, name @ Value::String(_)) if key == "name" => drop(good.insert(key, name)),
            (key, value) => match checked(&key, tidied(value)) {
                Ok(value) => drop(good.insert(key, value)),
                Err(fault) => faults.push(fault),
            },
        }
    }
    let settings = good.try_into().expect("each value has been read by itself");
    (Settings { keys, ..settings }, faults)
}

fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace([' ', '_'], "-")
}

/// Tidies a value before it is parsed. Text may be in any letter case, and a number or a boolean may be in quotes.
fn tidied(value: Value) -> Value {
    match value.as_str().map(plain) {
        Some(text) => text
            .trim_end_matches('%')
            .parse()
            .unwrap_or(Value::String(text)),
        None => value,
    }
}

fn checked(key: &str, value: Value) -> Result<Value, String> {
    let alone = Table::from_iter([(key.to_owned(), value.clone())]);
    let settings: Settings = alone
        .try_into()
        .map_err(|error| format!("`{key}`: {}", error.message().trim()))?;
    for (value, range) in [
        (settings.volume, Settings::VOLUMES),
        (settings.music_volume, Settings::VOLUMES),
        (settings.animation_speed, Settings::ANIMATION_SPEEDS),
        (settings.interface_size, Settings::INTERFACE_SIZES),
    ] {
        if !range.contains(&value) {
            return Err(format!(
                "`{key}` must be from {} to {}",
                range.start(),
                range.end()
            ));
        }
    }
    Ok(value)
}

/// Binds the keys that the file lists for one action, and returns a message about each problem. If the file
/// omits an action, or lists only bad keys for it, the action keeps those of its default keys that no other
/// action has taken.
fn bind(bindings: &mut Bindings, action: &str, names: Value) -> Vec<String> {
    let Some(shortcut) = Shortcut::all().find(|shortcut| shortcut.name() == action) else {
        return vec![format!("unknown action `{action}`")];
    };
    let names = names.as_array().cloned().unwrap_or_else(|| vec![names]);
    let mut changed = bindings.clone();
    let mut faults = Vec::new();
    changed.clear(shortcut);
    for name in &names {
        let key = name
            .as_str()
            .map(KeyName::typed)
            .ok_or_else(|| format!("a key for `{action}` must be in quotes"));
        faults.extend(key.and_then(|key| changed.bind(shortcut, key)).err());
    }
    if faults.len() < names.len() || names.is_empty() {
        *bindings = changed;
    }
    faults
}
