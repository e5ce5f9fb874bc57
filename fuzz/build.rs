//! Compiles the C side of the target `c_calls`.

fn main() {
    println!("cargo::rerun-if-changed=../tests/c/calls.h");
    println!("cargo::rerun-if-changed=../include/parlour.h");
    println!("cargo::rustc-link-search={}", std::env::var("OUT_DIR").unwrap());
    let mut build = cc::Build::new();
    build.cargo_metadata(false).include("../include").flag("-xc");
    build.file("../tests/c/calls.h").compile("calls");
}
