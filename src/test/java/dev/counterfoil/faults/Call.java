package dev.counterfoil.faults;

import java.util.List;

/** One request, and the answer to each time that it was sent. */
record Call(String key, String verb, String counter, String argument, List<Answer> answers) {
    boolean got(Answer.Outcome outcome) {
        return answers.stream().anyMatch(answer -> answer.outcome() == outcome);
    }

    /** Returns the different things that it was told had been done; more than one is a fault. */
    List<String> results() {
        return answers.stream()
                .filter(answer -> answer.outcome() == Answer.Outcome.DONE)
                .map(Answer::text)
                .distinct()
                .toList();
    }
}
