fn main() -> std::process::ExitCode {
    long_odds::main()
}
