package dev.counterfoil.cli;

import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_COUNTER;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.EntryWords;
import dev.counterfoil.values.HandedIn;
import dev.counterfoil.values.Review;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that stop a book and let it go on. */
final class RecoveryCommands {
    private static final int MOST_SHOWN = 20;

    private RecoveryCommands() {}

    /** Says what was handed in for a counter, with all that needs an admin's eye. */
    static void tell(Output out, HandedIn lot) {
        out.note(lot.summary());
        lot.remarks(MOST_SHOWN).forEach(remark -> out.note(Message.of("cli.indented", remark)));
    }

    @Command(name = "hold")
    static final class HoldCommand extends WriteCommand {
        @Parameters(index = "0", arity = "0..1", paramLabel = "NAME")
        private @Nullable String name;

        @Option(names = "--reason", paramLabel = "TEXT")
        private @Nullable String reason;

        @Option(names = "--list")
        boolean list;

        @Override
        public Exit run(Invocation invocation) {
            if (list) {
                list(invocation);
                return Exit.DONE;
            }
            Output out = invocation.out();
            String why = Texts.reason(reason);
            Map<String, Entry> held = invocation.book().recovery().hold(name, why);
            held.forEach((counter, entry) ->
                    out.result(JsonLine.of(entry).put("counter", counter), Message.of("hold.placed", counter)));
            out.note(held.isEmpty() ? Message.of("hold.none-placed") : Message.of("hold.way-on"));
            return Exit.DONE;
        }

        private void list(Invocation invocation) {
            Review review = invocation.book().recovery().review();
            Predicate<String> wanted =
                    counter -> name == null || Texts.fold(name).equals(Texts.fold(counter));
            if (name != null
                    && review.standings().stream().map(Review.Standing::counter).noneMatch(wanted)) {
                throw NO_SUCH_COUNTER.because("counter.missing", name);
            }
            TextTable table = invocation.out().table(Message.of("hold.headings"));
            review.standings().stream()
                    .filter(period -> wanted.test(period.counter()))
                    .forEach(period -> table.add(
                            new JsonLine()
                                    .put("counter", period.counter())
                                    .put("period", period.period())
                                    .put("last", period.lastInBook())
                                    .put("seen", period.lastSeen())
                                    .put("behind", period.behind())
                                    .put("held", period.held()),
                            period.counter(),
                            period.period(),
                            period.lastInBook(),
                            period.lastSeen(),
                            period.behind()
                                    ? Message.of("hold.state-behind")
                                    : period.held() ? Message.of("hold.state-held") : null));
            table.finish();
            review.handedIn().stream()
                    .filter(lot -> wanted.test(lot.counter()))
                    .forEach(lot -> tell(invocation.out(), lot));
            if (!review.unheard().isEmpty()) {
                invocation.out().warn(Message.of("hold.unheard", review.unheard()));
            }
        }
    }

    @Command(name = "acknowledge")
    static final class AcknowledgeCommand extends WriteCommand {
        @Parameters(index = "0", arity = "0..1", paramLabel = "NAME")
        private @Nullable String name;

        @Option(names = "--all")
        boolean all;

        @Mixin
        ReasonOption reason;

        @Option(names = "--practice")
        boolean practice;

        @Option(names = "--separate")
        boolean separate;

        @Override
        public Exit run(Invocation invocation) {
            if (all == (name != null) || (practice && separate)) {
                throw InvalidInputException.because("cli.acknowledge.what");
            }
            Output out = invocation.out();
            Review.Outcome outcome = invocation
                    .book()
                    .recovery()
                    .acknowledge(
                            name,
                            reason.text,
                            practice ? Review.Way.PRACTICE : separate ? Review.Way.SEPARATE : Review.Way.PUT_BACK);
            outcome.handedIn().forEach(lot -> tell(out, lot));
            outcome.entries().forEach((counter, entry) -> {
                List<Message> found = EntryWords.brief(entry);
                out.result(
                        JsonLine.of(entry).put("counter", counter),
                        found.isEmpty()
                                ? Message.of("cli.acknowledge.done", counter)
                                : Message.of("cli.acknowledge.found", counter, found));
            });
            if (outcome.entries().isEmpty()) {
                out.note(Message.of("cli.acknowledge.confirmed"));
            }
            return Exit.DONE;
        }
    }
}
