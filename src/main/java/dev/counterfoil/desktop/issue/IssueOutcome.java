package dev.counterfoil.desktop.issue;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Request;
import java.util.List;
import java.util.stream.Collectors;

/** What came of asking for numbers. */
sealed interface IssueOutcome {
    /** They are taken; {@code all} is their texts, one a line. */
    record Issued(Allocation first, Allocation last, int count, String all) implements IssueOutcome {
        static Issued of(List<Allocation> numbers) {
            return new Issued(
                    numbers.get(0),
                    numbers.get(numbers.size() - 1),
                    numbers.size(),
                    numbers.stream().map(Allocation::number).collect(Collectors.joining(System.lineSeparator())));
        }
    }

    /** Nothing is taken yet, because the reference already has these numbers. */
    record AlreadyHas(Request request, List<Allocation> numbers) implements IssueOutcome {}

    /** Nothing is taken yet, because the count could be a slip. */
    record Many(Request request) implements IssueOutcome {}

    /** Nothing was taken. */
    record Failed(Message why) implements IssueOutcome {}

    /** Nobody knows until the request is sent again with its key. */
    record Unknown(Request request, String why) implements IssueOutcome {}
}
