package dev.counterfoil.cli;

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
final class RestoreCommand extends BookCommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A file written by backup.")
    Path file;

    @Override
    Exit run(Session session) {
        Output out = session.out();
        List<Verification> chains = BackupFile.restore(session.book(), file, out.progress("Restoring"));
        Map<String, Optional<String>> lastNumbers = session.book().counters().stream()
                .collect(Collectors.toMap(Counter::name, counter -> Optional.ofNullable(counter.last())));
        for (Verification chain : chains) {
            Optional<String> last = lastNumbers.getOrDefault(chain.counter(), Optional.empty());
            out.result(
                    VerifyCommand.fields(chain).put("last", last.orElse(null)),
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
