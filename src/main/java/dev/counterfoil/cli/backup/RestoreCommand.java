package dev.counterfoil.cli.backup;

import dev.counterfoil.cli.command.BookCommand;
import dev.counterfoil.cli.command.Exit;
import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.cli.output.JsonLine;
import dev.counterfoil.cli.output.Output;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Verification;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Fill a database that has no counters from a backup. Each counter then waits for acknowledge.")
public final class RestoreCommand extends BookCommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A file written by backup.")
    Path file;

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        List<Verification> chains = BackupFile.restore(invocation.book(), file, out.progress("Restoring"));
        Map<String, Optional<String>> lastNumbers = invocation.book().counters().stream()
                .collect(Collectors.toMap(Counter::name, counter -> Optional.ofNullable(counter.last())));
        for (Verification chain : chains) {
            Optional<String> last = lastNumbers.getOrDefault(chain.counter(), Optional.empty());
            out.result(
                    JsonLine.of(chain).put("last", last.orElse(null)),
                    chain.counter() + ": restored, "
                            + last.map(number -> "last number " + number).orElse("no number yet"));
        }
        out.note(
                chains.isEmpty()
                        ? "The backup holds no counters."
                        : "The counters are on hold. Compare each last number with your latest document. If it is right, run:"
                                + " counterfoil acknowledge NAME --reason TEXT. If later ones were issued, reset the counter past them.");
        return Exit.DONE;
    }
}
