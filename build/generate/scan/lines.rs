//! Splits C source into code and comments.

/// A line as the preprocessor sees it: it continues after a final `\`, or inside a comment.
#[derive(Debug, Default, PartialEq)]
pub struct Line<'a> {
    /// Where it starts, counted from 1.
    pub number: usize,
    pub code: String,
    /// With their `/*`, `*/` or `//`.
    pub comments: Vec<&'a str>,
}

/// Adjacent lines that hold only comments become one.
pub fn split(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    let mut rest = text.trim_start_matches('\u{FEFF}');
    let mut number = 1;
    while !rest.is_empty() {
        let line = next_line(&mut rest, &mut number);
        match lines.last_mut() {
            Some(last) if last.is_comment() && line.is_comment() => {
                last.comments.extend(line.comments);
            }
            _ => lines.push(line),
        }
    }
    lines
}

impl Line<'_> {
    pub fn is_comment(&self) -> bool {
        self.code.is_empty() && !self.comments.is_empty()
    }
}

/// Takes a line off the start of `rest`, and advances `number` past it.
fn next_line<'a>(rest: &mut &'a str, number: &mut usize) -> Line<'a> {
    let mut line = Line {
        number: *number,
        ..Line::default()
    };
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(piece_length(rest));
        *rest = after;
        match piece.as_bytes() {
            b"\n" => {
                *number += 1;
                break;
            }
            [b'\\', .., b'\n'] => *number += 1,
            [b'/', b'*' | b'/', ..] => {
                *number += piece.matches('\n').count();
                line.comments.push(piece);
                line.code.push(' ');
            }
            _ => line.code += piece,
        }
    }
    line.code = line.code.trim_ascii().to_owned();
    line
}

/// The length of the comment, literal, line break or plain code that `text` starts with.
fn piece_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    match bytes {
        [b'\n', ..] => 1,
        [b'\\', b'\n', ..] => 2,
        [b'\\', b'\r', b'\n', ..] => 3,
        [b'/', b'/', ..] => text.find('\n').unwrap_or(text.len()),
        [b'/', b'*', ..] => match text["/*".len()..].find("*/") {
            Some(inside) => inside + "/**/".len(),
            None => text.len(),
        },
        [quote @ (b'"' | b'\''), ..] => literal_length(bytes, *quote),
        // Plain code goes on until a byte that may start one of the above.
        _ => (1..bytes.len())
            .find(|&at| b"\n\\/\"'".contains(&bytes[at]))
            .unwrap_or(bytes.len()),
    }
}

/// The length of the string or character that `bytes` start with. An unfinished one ends with its line.
fn literal_length(bytes: &[u8], quote: u8) -> usize {
    let mut length = 1;
    loop {
        match bytes[length..] {
            [] | [b'\n', ..] => return length,
            [b'\\', b'\\' | b'"' | b'\'', ..] => length += 2,
            [byte, ..] if byte == quote => return length + 1,
            _ => length += 1,
        }
    }
}

/// The words of a comment or of code. Numbers count as words.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_go_on_over_backslashes_and_comments() {
        let text = "\u{FEFF}#define A \\\r\n 1 /* x\n y */ + 2\r\n// é\n/* b */\n\nint c; // d";
        let lines = split(text);
        let summary = lines.iter().map(|l| (l.number, &*l.code, l.comments.len()));
        let expected = [
            (1, "#define A  1   + 2", 1),
            (4, "", 2),
            (6, "", 0),
            (7, "int c;", 1),
        ];
        assert_eq!(summary.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_literal_holds_no_comment() {
        let code = r#"f("//\"/*", '"', '\'', 4 / 2)"#;
        assert_eq!(split(code)[0].code, code);
    }

    #[test]
    fn unfinished_text_is_read_to_its_end() {
        for text in ["a /* é", "a \"é\\", "a \\é", "a /é", "a '"] {
            assert!(split(text)[0].code.starts_with('a'), "{text}");
        }
    }
}
