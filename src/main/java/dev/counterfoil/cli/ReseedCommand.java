package dev.counterfoil.cli;

import dev.counterfoil.inspect.ReseedPlan;
import dev.counterfoil.inspect.ReseedRequest;
import dev.counterfoil.ledger.Reseeding;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.tasks.Repairing;
import dev.counterfoil.values.Reseed;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "reseed")
public final class ReseedCommand extends WriteCommand {
    @Parameters(paramLabel = "NAME")
    List<String> names = new ArrayList<>();

    @Option(names = "--all")
    boolean all;

    @Mixin
    ReasonOption reason;

    @Option(names = "--next", paramLabel = "N")
    private @Nullable Long next;

    @Option(names = "--margin", paramLabel = "N")
    long margin;

    @Option(names = "--like", paramLabel = "DB")
    private @Nullable String like;

    @Option(names = "--back")
    boolean back;

    @Option(names = "--allow-jump")
    boolean mayJump;

    @Option(names = "--dry-run")
    boolean dryRun;

    @Option(names = "--sql", paramLabel = "FILE")
    private @Nullable Path script;

    @Option(names = "--record-in", paramLabel = "DB")
    private @Nullable String recordIn;

    @Override
    public Exit run(Invocation invocation) {
        String why = Texts.reason(reason.text);
        if (all != names.isEmpty()) {
            throw InvalidInputException.because("cli.reseed.which");
        }
        Workstation workstation = invocation.workstation();
        Output out = invocation.out();
        ReseedRequest.Source source = Optional.ofNullable(like)
                .map(workstation::choose)
                .map(other -> new ReseedRequest.Source(
                        other.name(),
                        invocation.open(other, invocation.otherPassword(other)).foundCounters()))
                .orElse(null);
        ReseedRequest request = new ReseedRequest(names, next, margin, source, back, mayJump);
        Repairing repairing = new Repairing(workstation, invocation.connection(), invocation.book());
        boolean moves = !dryRun && script == null;
        Repairing.Elsewhere record = Optional.ofNullable(recordIn)
                .map(workstation::choose)
                .map(other -> new Repairing.Elsewhere(other, invocation.otherPassword(other)))
                .orElse(null);
        Reseeding.Outcome outcome = (moves
                        ? repairing.findAnswer(request, why, record, key())
                        : Optional.<Reseeding.Outcome>empty())
                .orElse(null);
        if (outcome == null) {
            ReseedPlan plan = repairing.plan(request);
            if (script != null && !dryRun && (all || !plan.moves().isEmpty())) {
                repairing.writeScript(plan, why, script);
            }
            outcome =
                    moves ? repairing.run(plan, why, record, key()) : new Reseeding.Outcome(plan.moves(), plan.left());
            if (plan.notCompared() > 0) {
                out.note(Message.counted("reseed.others-not-compared", plan.notCompared()));
            }
        }
        print(outcome.moves(), moves, out);
        List<CounterfoilException> left = List.copyOf(outcome.left().values());
        // With nothing moved, the last reason decides the exit code.
        left.subList(0, left.size() - (outcome.moves().isEmpty() && !left.isEmpty() ? 1 : 0))
                .forEach(failure -> out.warn(failure.description()));
        if (outcome.moves().isEmpty() && !left.isEmpty()) {
            throw left.get(left.size() - 1);
        }
        out.note(
                outcome.moves().isEmpty()
                        ? Message.of("cli.reseed.nothing")
                        : moves
                                ? Message.counted(
                                        "cli.reseed.recorded",
                                        outcome.moves().size(),
                                        (record != null ? record.book() : repairing.usualRecord()).name())
                                : dryRun
                                        ? Message.of("cli.reseed.unchanged")
                                        : Message.of("cli.reseed.script-written", script));
        return left.isEmpty() ? Exit.DONE : Exit.FOUND;
    }

    private static void print(List<Reseed> moves, boolean made, Output out) {
        TextTable table = out.table(Message.of("cli.reseed.headings"));
        for (Reseed move : moves) {
            table.add(
                    new JsonLine()
                            .put("counter", move.sequence())
                            .put("before", move.before())
                            .put("after", move.after())
                            .put("statement", move.statement())
                            .put("dry-run", !made),
                    move.sequence(),
                    move.before(),
                    move.after(),
                    move.statement());
        }
        table.finish();
    }
}
