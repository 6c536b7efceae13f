package dev.counterfoil.cli;

import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Verification;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Replay the history and compare it with the counter. Exits 1 if something is wrong.")
final class VerifyCommand extends BookCommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "NAME", description = "The counter. Default: all.")
    @Nullable
    String name;

    @Override
    Exit run(Session session) {
        Output out = session.out();
        Progress progress = out.progress("Verifying");
        List<Verification> chains = name == null
                ? session.book().verify(progress)
                : List.of(session.book().verify(name, progress));
        for (Verification chain : chains) {
            out.result(
                    fields(chain),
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

    static Fields fields(Verification chain) {
        List<Fields> findings = chain.findings().stream()
                .map(finding -> new Fields()
                        .put("entry", finding.entry() == 0 ? null : finding.entry())
                        .put("message", finding.message())
                        .put("acknowledged", finding.acknowledged()))
                .toList();
        return new Fields()
                .put("counter", chain.counter())
                .put("passed", chain.passed())
                .put("entries", chain.entries())
                .put("hash", chain.hash())
                .put("findings", findings);
    }
}
