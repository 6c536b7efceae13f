package dev.counterfoil.cli;

import dev.counterfoil.ledger.Reseeding;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Reseed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "reseed")
public final class ReseedCommand extends WriteCommand {
    @Parameters(index = "0", paramLabel = "NAME")
    String name;

    @Option(names = "--next", paramLabel = "N")
    private @Nullable Long next;

    @Mixin
    ReasonOption reason;

    @Option(names = "--dry-run")
    boolean dryRun;

    @Override
    public Exit run(Invocation invocation) {
        String why = Texts.reason(reason.text);
        Reseeding reseeding = invocation.book().reseeding();
        Reseed move = dryRun ? reseeding.previewReseed(name, next) : reseeding.reseed(name, next, why);
        Output out = invocation.out();
        out.text(move.statement());
        out.result(
                new JsonLine()
                        .put("counter", move.sequence())
                        .put("before", move.before())
                        .put("after", move.after())
                        .put("statement", move.statement())
                        .put("dry-run", dryRun),
                dryRun
                        ? Message.of("reseed.previewed", move.sequence(), move.after(), move.before())
                        : Message.of("reseed.done", move.sequence(), move.after(), move.before(), Reseeding.RESEEDS));
        return Exit.DONE;
    }
}
