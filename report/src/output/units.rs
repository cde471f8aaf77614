//! Numbers for people.

/// `1,234,567`, rounded.
pub(crate) fn grouped(value: f64) -> String {
    match value.round() as u64 {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped((large / 1000) as f64), large % 1000),
    }
}

/// `1 move`, `1,200 moves`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number as f64), if number == 1 { "" } else { "s" })
}

/// Two or three digits: `1.5`, `27`, `1,200`.
pub(crate) fn rough(value: f64) -> String {
    if value < 9.95 { format!("{value:.1}") } else { grouped(value) }
}

/// `705 kB`, `7.9 MB`.
pub fn bytes(bytes: f64) -> String {
    scaled(bytes, &["B", "kB", "MB", "GB"])
}

pub(crate) fn seconds(seconds: f64) -> String {
    scaled(seconds * 1e6, &["µs", "ms", "s"])
}

/// In the largest of `units`, each a thousand of the last, that leaves at least one.
fn scaled(value: f64, units: &[&str]) -> String {
    match units {
        [_, larger @ ..] if !larger.is_empty() && value >= 999.5 => scaled(value / 1000.0, larger),
        _ => format!("{} {}", rough(value), units[0]),
    }
}
