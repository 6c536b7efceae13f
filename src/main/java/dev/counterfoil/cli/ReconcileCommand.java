package dev.counterfoil.cli;

import dev.counterfoil.exchange.register.Coverage;
import dev.counterfoil.exchange.register.Reconciliation;
import dev.counterfoil.exchange.register.Reconciliation.Problem;
import dev.counterfoil.model.Message;
import dev.counterfoil.tasks.Comparing;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "reconcile")
public final class ReconcileCommand extends CounterCommand {

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE")
    private @Nullable Path file;

    @Option(names = "--column", paramLabel = "TABLE.COLUMN")
    private @Nullable String column;

    @Option(names = "--folder", paramLabel = "FOLDER")
    private @Nullable Path folder;

    @Mixin
    PeriodOptions when;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path saveTo;

    @Mixin
    FileOptions reading;

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        Comparing comparing = new Comparing(counter, file, folder, column);
        Reconciliation result = comparing.run(
                invocation.book(),
                reading::options,
                new Coverage(when.period, when.since, when.until),
                out.progress(Message.of("files.comparing")));
        result.notes().all().forEach(out::note);
        if (saveTo != null) {
            comparing.save(result, saveTo, Message::text);
        }
        TextTable table = out.table(Message.of("files.differences"));
        for (Reconciliation.Difference each : result.differences()) {
            table.add(
                    new JsonLine()
                            .put("number", each.number())
                            .put("problem", each.problem())
                            .put("date", each.date())
                            .put("reference", each.reference())
                            .putIfPresent("file", each.file()),
                    each.number(),
                    each.problem().word() + (each.file() == null ? "" : ": " + each.file()),
                    each.date(),
                    each.reference());
        }
        table.finish();
        out.note(
                folder != null
                        ? Message.of("document.folder-compared", result.agreeing(), result.count(Problem.NO_FILE))
                        : Message.of(
                                "files.reconciled",
                                result.agreeing(),
                                result.count(Problem.NOT_BOOKED),
                                result.count(Problem.NOT_ISSUED),
                                result.count(Problem.BOOKED_VOID)));
        if (result.count(Problem.CHANGED) > 0) {
            out.note(Message.counted("fingerprint.changes", result.count(Problem.CHANGED)));
        }
        return result.differences().isEmpty() ? Exit.DONE : Exit.FOUND;
    }
}
