//! A snapshot of a stored format. Users keep seeds, so what a released style gives for one must never change. These
//! hashes say only that it has not; `generating.rs` holds the puzzles against the rules.

use crate::command_line::run;

/// FNV-1a, since the standard library's hash may change.
fn hash(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn each_style_gives_what_it_gave_for_a_seed() {
    for (kind, style, released) in [
        ("binary-land", "stage", 0x4146_0fc6_4560_a05a),
        ("binary-land", "open", 0x7b6c_fa85_bceb_576a),
        ("binary-land", "rescue", 0x8592_104d_a511_2c38),
        ("binary-land", "tricky", 0x765d_e8ad_92bc_57f5),
        ("wall-maze", "judge", 0x7c6e_7f04_fc60_0e86),
        ("wall-maze", "tricky", 0xa3b0_0e43_e559_54e3),
        ("wall-maze", "backtracker", 0xce24_8778_a5c6_267c),
        ("wall-maze", "wilson", 0xc9fe_7aba_c2f9_81fb),
        ("wall-maze", "braid", 0x95cb_07e5_98fd_4953),
        ("wall-maze", "rooms", 0x5938_e944_b00f_e42c),
        ("binary-land", "long", 0x2a68_e62a_ded9_51c4),
        ("wall-maze", "long", 0x0cd5_8b36_1f4e_4a17),
        ("terrain", "hills", 0x036f_ef38_5329_b317),
    ] {
        let text = run(&["generate", kind, "--style", style, "--seed", "7", "--count", "12"], "").out;
        // The hashes leave out the blank line after Binary Land's last case.
        assert_eq!(hash(&format!("{}\n", text.trim_end())), released, "{kind} {style}");
    }
}
