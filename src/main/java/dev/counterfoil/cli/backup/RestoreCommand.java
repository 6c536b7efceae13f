package dev.counterfoil.cli.backup;

import dev.counterfoil.cli.command.BookCommand;
import dev.counterfoil.cli.command.Exit;
import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.cli.output.JsonLine;
import dev.counterfoil.cli.output.Output;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Message;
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
        List<Verification> chains =
                BackupFile.restore(invocation.book(), file, out.progress(Message.of("cli.restore.working")));
        Map<String, Optional<String>> lastNumbers = invocation.book().counters().stream()
                .collect(Collectors.toMap(Counter::name, counter -> Optional.ofNullable(counter.last())));
        for (Verification chain : chains) {
            Optional<String> last = lastNumbers.getOrDefault(chain.counter(), Optional.empty());
            out.result(
                    JsonLine.of(chain).put("last", last.orElse(null)),
                    last.map(number -> Message.of("cli.restore.counter", chain.counter(), number))
                            .orElse(Message.of("cli.restore.unused-counter", chain.counter())));
        }
        out.note(chains.isEmpty() ? Message.of("cli.restore.empty") : Message.of("cli.restore.on-hold"));
        return Exit.DONE;
    }
}
