//! Has the linker pack the program's relocations, where the C library can read them so. Unpacked they
//! are 6 MB, all of which every start reads into memory.

use std::{env, process::Command};

const FIRST_GLIBC_THAT_READS_THEM: [u32; 2] = [2, 36];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_native = env::var("HOST") == env::var("TARGET");
    if is_native && glibc().is_some_and(|version| version >= FIRST_GLIBC_THAT_READS_THEM) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc() -> Option<[u32; 2]> {
    let answer = Command::new("getconf")
        .arg("GNU_LIBC_VERSION")
        .output()
        .ok()?
        .stdout;
    let mut numbers = str::from_utf8(&answer)
        .ok()?
        .trim()
        .strip_prefix("glibc ")?
        .split('.');
    Some([numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?])
}
