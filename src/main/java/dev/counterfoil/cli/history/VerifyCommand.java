package dev.counterfoil.cli.history;

import dev.counterfoil.cli.command.BookCommand;
import dev.counterfoil.cli.command.Exit;
import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.cli.output.JsonLine;
import dev.counterfoil.cli.output.Output;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Verification;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Replay the history and compare it with the counter. Exits 1 if something is wrong.")
public final class VerifyCommand extends BookCommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "NAME", description = "The counter. Default: all.")
    @Nullable
    String name;

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        Progress progress = out.progress(Message.of("cli.verify.working"));
        List<Verification> chains = name == null
                ? invocation.book().verify(progress)
                : List.of(invocation.book().verify(name, progress));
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
        return chains.stream().allMatch(Verification::passed) ? Exit.DONE : Exit.FOUND;
    }
}
