package dev.counterfoil.cli;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.tasks.Restoring;
import dev.counterfoil.values.Verification;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "restore")
public final class RestoreCommand extends BookCommand {
    @Parameters(index = "0", paramLabel = "FILE")
    Path file;

    @Option(names = "--trial")
    boolean trial;

    @Option(names = "--set-aside")
    boolean setAside;

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();

        Progress progress = out.progress(Message.of("cli.restore.working"));
        if (setAside && (trial || !invocation.workstation().isLocal(invocation.connection()))) {
            throw InvalidInputException.because("workstation.set-aside-local-only");
        }
        Restoring restoring = new Restoring(invocation.workstation(), file);
        Restoring.Outcome restored = setAside
                ? restoring.besideOwnBook(progress).get()
                : restoring.into(invocation.connection(), invocation.book(), trial, progress);
        restored.setAside().ifPresent(aside -> out.note(Message.of("workstation.set-aside", aside)));
        for (Verification chain : restored.chains()) {
            List<String> last = restored.lastNumbersOf(chain.counter());
            out.result(
                    JsonLine.of(chain).put("last", last.isEmpty() ? null : last.get(last.size() - 1)),
                    last.isEmpty()
                            ? Message.of("cli.restore.unused-counter", chain.counter())
                            : Message.of("cli.restore.counter", chain.counter(), last));
        }
        restored.handedIn().forEach(lot -> out.note(lot.summary()));
        out.note(
                trial
                        ? Message.of("book.trial")
                        : restored.chains().isEmpty()
                                ? Message.of("cli.restore.empty")
                                : Message.of("cli.restore.on-hold"));
        return Exit.DONE;
    }
}
