//! The library as its users see it, beyond the examples.

use crate::{Answer, Claim, Error, Options, Proof, Question};

fn prove(question: Question, set: impl FnOnce(&mut Options<'_>)) -> crate::Result<Proof> {
    let mut options = Options::default();
    set(&mut options);
    question.prove(&options)
}

#[test]
fn each_error_has_its_kind_and_names_no_flag_or_command() {
    let game = |name: &str| Question::built_in(name).unwrap();
    let errors = [
        ("Input", Question::built_in("achy").err()),
        ("Input", Question::from_rules("baord ...").err()),
        ("Input", Question::from_file("no such file").err()),
        ("Limit", Question::from_rules(&"#".repeat(300_000)).err()),
        ("Input", game("achi").after("z9").err()),
        ("Input", game("achi").at("... X 1 1").err()),
        ("Memory", prove(game("teeko"), |options| options.memory = 1000).err()),
        ("Refuted", prove(game("achi"), |options| options.claim = Some(Claim::Draw)).err()),
        (
            "Refuted",
            prove(game("achi"), |options| (options.claim, options.within) = (Some(Claim::XWins), Some(9))).err(),
        ),
    ];
    for (kind, error) in errors {
        let (debug, message) = error.map(|error| (format!("{error:?}"), error.to_string())).expect(kind);
        assert!(debug.starts_with(kind) && !message.contains("--") && !message.contains("sanzi "), "{debug}");
    }
}

#[test]
fn rules_read_from_any_editors_file_give_the_same_certificate() {
    let plain = Question::built_in("sliding-three").unwrap().rules_text().to_string();
    let bytes = |text: &str| prove(Question::from_rules(text).unwrap(), |_| ()).unwrap().bytes().to_vec();
    for saved in [format!("\u{feff}{}", plain.replace('\n', "\r\n")), plain.replace('\n', "\r")] {
        assert_eq!(bytes(&saved), bytes(&plain));
    }
}

#[test]
fn results_can_be_shown_and_sent_to_other_threads() {
    fn is_usual<T: std::fmt::Debug + Send + Sync>() {}
    is_usual::<(Question, Answer, Proof, Error)>();
    let proof = std::thread::spawn(|| prove(Question::built_in("achi")?, |_| ())).join().unwrap().unwrap();
    assert!(format!("{proof:?}").starts_with("Proof { claim: XWins, plies: Some(11), bytes: "), "{proof:?}");
}
