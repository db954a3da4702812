//! What `input` offers to a statement of one's own, beyond what the shipped statements use.

use crate::adapter::poj1915::input::Input;

#[test]
fn words_advance_and_end_in_none() {
    let mut input = Input::new("\u{feff} e4,\r\n\té5 ;\n");
    let ahead = input.clone().word();
    assert_eq!(
        [ahead, input.word(), input.word(), input.word()],
        [Some("e4"), Some("e4"), Some("é5"), None]
    );
    assert_eq!(input.left(), 0);
}

#[test]
fn numbers_reach_the_ends_of_every_type_and_never_wrap() {
    macro_rules! check {
        ($($integer:ty),*) => {$(
            let (min, max) = (<$integer>::MIN, <$integer>::MAX);
            let read = |text: String| Input::new(&text).number("n", min, max).ok();
            assert_eq!([read(min.to_string()), read(max.to_string())], [Some(min), Some(max)]);
            for bad in [format!("{max}0"), format!("-1{max}0"), "-".into(), "+1".into(), "1e3".into()] {
                assert_eq!(read(bad), None);
            }
        )*};
    }
    check!(u8, i8, u16, i16, u32, i32, u64, i64, u128, i128, usize, isize);
    let error = Input::new("\n-6").number("a height", -5, 5).unwrap_err();
    assert_eq!(error.to_string(), "line 2: expected a height from -5 to 5, found -6");
}

#[test]
fn lines_keep_their_spaces_and_skip_blank_ones() {
    for end in ["\n", "\r\n", "\r"] {
        for length in 0..20 {
            let long = "#\t".repeat(length) + "# ";
            let text = ["\u{feff} a b", " ", "7 ", "", &long, " "].join(end);
            let mut input = Input::new(&text);
            assert_eq!(input.line("a row").unwrap(), " a b");
            assert_eq!(input.word(), Some("7"));
            assert_eq!(input.line("a row").unwrap(), long);
            let error = input.line("a row").unwrap_err().to_string();
            assert_eq!(error, "line 6: expected a row, found the end of the input");
        }
    }
}
