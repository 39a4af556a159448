//! The solutions as a program: `student RULES HABIT...`, with the habits that only a process can have.

mod solutions;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let habits: Vec<&str> = args[2..].iter().map(String::as_str).collect();
    let mut student = solutions::Student { habits: &habits, out: String::new() };
    let input = match student.has("reads-file") {
        true => std::fs::read_to_string("in.txt").unwrap_or_default(),
        false => std::io::read_to_string(std::io::stdin()).unwrap(),
    };
    if student.has("crash") && input.lines().skip(1).any(|row| row.contains('9') && !row.contains(' ')) {
        (0..100).for_each(|line| eprintln!("debug {line}"));
        panic!("nine is too many");
    }
    while student.has("hang") && input.contains('9') {
        std::thread::park();
    }
    while student.has("flood") {
        println!("{}", "spam".repeat(1000));
    }
    student.solve(&args[1], &input).unwrap();
    print!("{}", student.out);
    std::process::exit(student.has("exits-with-1").into());
}
