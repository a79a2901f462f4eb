//! Turns on the corpus tests where `MAZESCOPE_CORPUS` is set. Without it they show as ignored.

fn main() {
    println!("cargo::rerun-if-env-changed=MAZESCOPE_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    if std::env::var_os("MAZESCOPE_CORPUS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
}
