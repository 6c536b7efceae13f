package dev.counterfoil.cli;

import dev.counterfoil.exchange.document.NumberFiles;
import dev.counterfoil.model.Message;
import dev.counterfoil.tasks.Fingerprinting;
import dev.counterfoil.values.Fingerprint;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "fingerprint")
public final class FingerprintCommand extends CounterWrite {
    @Option(names = "--folder", paramLabel = "FOLDER", required = true)
    Path folder;

    @Option(names = "--period", paramLabel = "PERIOD")
    private @Nullable String period;

    @Option(names = "--reason", paramLabel = "TEXT")
    private @Nullable String reason;

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        NumberFiles.Recorded result = new Fingerprinting(invocation.workstation(), invocation.book(), counter)
                .run(folder, period, reason, out.progress(Message.of("files.comparing")));
        result.recorded()
                .forEach(entry -> Fingerprint.in(entry)
                        .forEach(file -> out.result(
                                new JsonLine()
                                        .put("number", entry.number())
                                        .put("file", file.name())
                                        .put("sha256", file.hash()),
                                file.hash() + "  " + file.name())));
        out.note(result.description());
        result.left().forEach(change -> out.warn(change.description()));
        if (result.left().isEmpty()) {
            return Exit.DONE;
        }
        out.note(
                reason == null && !result.left().stream().allMatch(NumberFiles.Change::gone)
                        ? Message.of("cli.fingerprint.give-reason")
                        : Message.of("cli.fingerprint.gone"));
        return Exit.FOUND;
    }
}
