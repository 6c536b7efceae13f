package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "reset")
public final class ResetCommand extends CounterWrite {

    @Option(names = "--next", paramLabel = "N", required = true)
    long next;

    @Mixin
    ReasonOption reason;

    @Option(names = "--date", paramLabel = "D")
    private @Nullable LocalDate date;

    @Option(names = "--code", paramLabel = "C")
    private @Nullable String code;

    @Option(names = "--pattern", paramLabel = "P")
    private @Nullable NumberPattern pattern;

    @Option(names = "--allow-same-pattern")
    boolean allowSamePattern;

    @Option(names = "--expect-next", paramLabel = "N")
    private @Nullable Long expectNext;

    @Option(names = "--withdraw")
    boolean withdraw;

    @Option(names = "--dry-run")
    boolean dryRun;

    @Override
    public Exit run(Invocation invocation) {
        Reset reset = new Reset(next, date, pattern, expectNext, withdraw, allowSamePattern, code);
        String why = Texts.reason(reason.text);

        ResetResult result = dryRun
                ? invocation.book().previewReset(counter, reset)
                : invocation
                        .book()
                        .recovery()
                        .reset(counter, reset, why, lot -> RecoveryCommands.tell(invocation.out(), lot));
        JsonLine fields = new JsonLine()
                .put("period", result.period())
                .put("before", result.before())
                .put("after", result.after())
                .put("skipped", result.skipped())
                .put("lost", result.lost())
                .put("withdrawn", result.withdrawn())
                .put("new-series", result.newSeries())
                .put("lifts-hold", result.liftsHold())
                .put("dry-run", dryRun);
        invocation.out().result(fields, text(result));

        return Exit.DONE;
    }

    private Message text(ResetResult result) {
        List<Message> parts = new ArrayList<>();
        parts.add(
                dryRun
                        ? Message.of("cli.reset.would-be", result.after(), result.before())
                        : Message.of("cli.reset.is-now", result.after(), result.before()));
        if (result.skipped() != 0) {
            parts.add(Message.of("cli.reset.skipped", result.skipped()));
        }
        if (result.lost() != 0) {
            parts.add(Message.of("cli.reset.lost", result.lost()));
        }
        if (result.withdrawn() != 0) {
            parts.add(Message.of("cli.reset.withdrawn", result.withdrawn()));
        }
        if (result.newSeries()) {
            parts.add(Message.of("cli.reset.new-series"));
        }
        if (result.liftsHold()) {
            parts.add(Message.of("cli.reset.lifts-hold"));
        }
        Message all = parts.stream()
                .reduce((before, next) -> Message.of("cli.clauses", before, next))
                .orElseThrow();
        return dryRun ? Message.of("cli.reset.previewed", all) : Message.of("cli.reset.done", all);
    }
}
