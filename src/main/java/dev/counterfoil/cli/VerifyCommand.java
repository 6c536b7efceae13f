package dev.counterfoil.cli;

import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_COUNTER;

import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.exchange.backup.CheckpointFile;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.Verification;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "verify")
public final class VerifyCommand extends BookCommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "NAME")
    private @Nullable String name;

    @Option(names = "--file", paramLabel = "BACKUP")
    private @Nullable Path file;

    @Option(names = "--against", paramLabel = "FILE")
    private @Nullable Path against;

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        Progress progress = out.progress(Message.of("cli.verify.working"));
        Checkpoint kept = against == null ? Checkpoint.NONE : CheckpointFile.read(against);
        List<Verification> chains = verify(invocation, kept, progress);
        for (Verification chain : chains) {
            out.result(
                    JsonLine.of(chain),
                    chain.passed()
                            ? Message.counted("cli.verify.passed", chain.entries(), chain.counter(), chain.hash())
                            : Message.counted("cli.verify.failed", chain.entries(), chain.counter(), chain.hash()));
            for (Verification.Finding finding : chain.findings()) {
                Message found = finding.entry() == 0
                        ? finding.description()
                        : Message.of("cli.verify.at-entry", finding.entry(), finding.description());
                out.text("  " + out.say(finding.acknowledged() ? Message.of("cli.verify.acknowledged", found) : found));
            }
        }
        if (chains.isEmpty()) {
            out.note(Message.of("cli.verify.empty"));
        }
        List<Message> damaged = file == null ? invocation.book().copies().verify() : List.of();
        damaged.forEach(out::warn);
        boolean passed = chains.stream().allMatch(Verification::passed) && damaged.isEmpty();
        if (passed && against != null && name == null) {
            out.text(Message.counted("checkpoint.passed", kept.ends().size(), against));
        }
        return passed ? Exit.DONE : Exit.FOUND;
    }

    private List<Verification> verify(Invocation invocation, Checkpoint kept, Progress progress) {
        if (name != null && file == null && against == null) {
            return List.of(invocation.book().verify(name, progress));
        }
        List<Verification> all = file == null
                ? invocation.book().checkpoints().verify(kept, progress)
                : BackupFile.verify(file, kept, progress);
        return name == null ? all : only(name, all, kept);
    }

    /** What has no entries is a damaged file, or a counter that is gone, which may be this one under an earlier name. */
    private static List<Verification> only(String name, List<Verification> all, Checkpoint kept) {
        Predicate<String> isIt = counter -> Texts.fold(counter).equals(Texts.fold(name));
        List<String> keptNames =
                kept.ends().stream().map(Checkpoint.End::counter).toList();
        boolean sameName = keptNames.stream().anyMatch(isIt);
        List<Verification> shown = all.stream()
                .filter(chain -> isIt.test(chain.counter())
                        || (chain.entries() == 0 && !(sameName && keptNames.contains(chain.counter()))))
                .toList();
        if (shown.isEmpty()) {
            throw NO_SUCH_COUNTER.because("checkpoint.no-such-counter", name);
        }
        return shown;
    }
}
