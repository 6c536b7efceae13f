package dev.counterfoil.cli.history;

import dev.counterfoil.cli.command.BookCommand;
import dev.counterfoil.cli.command.Exit;
import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.cli.output.JsonLine;
import dev.counterfoil.cli.output.Output;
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
        Progress progress = out.progress("Verifying");
        List<Verification> chains = name == null
                ? invocation.book().verify(progress)
                : List.of(invocation.book().verify(name, progress));
        for (Verification chain : chains) {
            out.result(
                    JsonLine.of(chain),
                    chain.counter() + ": " + (chain.passed() ? "verified" : "NOT VERIFIED") + ", " + chain.entries()
                            + (chain.entries() == 1 ? " entry" : " entries") + ", last hash " + chain.hash());
            for (Verification.Finding finding : chain.findings()) {
                out.text("  " + (finding.entry() == 0 ? "" : "entry " + finding.entry() + ": ") + finding.message()
                        + (finding.acknowledged() ? " (acknowledged)" : ""));
            }
        }
        if (chains.isEmpty()) {
            out.note("There are no counters to verify.");
        }
        return chains.stream().allMatch(Verification::passed) ? Exit.DONE : Exit.FOUND;
    }
}
