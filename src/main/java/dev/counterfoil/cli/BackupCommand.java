package dev.counterfoil.cli;

import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Verification;
import dev.counterfoil.workstation.AutomaticBackups;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "backup")
public final class BackupCommand extends BookCommand {
    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path file;

    @Option(names = "--copy")
    boolean copy;

    @Option(names = "--daily")
    boolean daily;

    @Option(names = "--daily-folder", paramLabel = "FOLDER")
    private @Nullable Path folder;

    @Override
    public Exit run(Invocation invocation) {
        if ((file != null) == (daily || folder != null) || (copy && file == null)) {
            throw InvalidInputException.because("cli.backup.what");
        }
        return file == null ? daily(invocation) : write(invocation, file);
    }

    private Exit write(Invocation invocation, Path file) {
        Output out = invocation.out();
        List<Verification> chains = copy
                ? invocation.workstation().useCopy(invocation.connection(), book -> BackupFile.writeCopy(book, file))
                : BackupFile.write(invocation.book(), file, out.progress(Message.of("cli.backup.working")));
        for (Verification chain : chains) {
            out.result(JsonLine.of(chain), Message.of("cli.backup.counter", chain.counter(), chain.entries()));
            if (!chain.passed()) {
                out.warn(Message.of("cli.backup.not-verified", chain.counter()));
            }
        }
        out.text(Message.of("cli.backup.done", file));
        return chains.stream().allMatch(Verification::passed) ? Exit.DONE : Exit.FOUND;
    }

    private Exit daily(Invocation invocation) {
        AutomaticBackups backups = databases.isEmpty()
                ? invocation.workstation().backups()
                : invocation.workstation().backups(invocation.connection());
        if (folder != null) {
            backups.setFolder(folder);
        }
        Optional<Instant> last = backups.findLast();
        Optional<String> failure = backups.findFailure(Language.NEUTRAL);
        invocation
                .out()
                .result(
                        new JsonLine()
                                .put("folder", backups.folder())
                                .put("at", last.orElse(null))
                                .put("failure", failure.orElse(null)),
                        last.map(at -> Message.of(
                                        "cli.backup.daily",
                                        backups.folder(),
                                        LocalDate.ofInstant(at, ZoneId.systemDefault())))
                                .orElse(Message.of("cli.backup.daily-none", backups.folder())));
        failure.ifPresent(why -> invocation.out().warn(Message.of("cli.backup.daily-failed", why)));
        return Exit.DONE;
    }
}
