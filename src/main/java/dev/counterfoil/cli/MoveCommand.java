package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Message;
import dev.counterfoil.workstation.SavedConnection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "move")
public final class MoveCommand extends BookCommand {
    @Option(names = "--to", paramLabel = "DB", required = true)
    String to;

    @Option(names = "--undo")
    boolean undo;

    @Override
    public Exit run(Invocation invocation) {
        SavedConnection destination = invocation.workstation().choose(to);

        Book source = invocation.book();
        Book target = invocation.open(destination, invocation.otherPassword(destination));
        if (undo) {
            source.undoMove(target);
        } else {
            source.moveTo(target, invocation.out().progress(Message.of("cli.move.working")));
        }
        String live = (undo ? source : target).describe().location();
        return invocation.answer(
                new JsonLine().put("location", live),
                undo ? Message.of("cli.move.undone", live) : Message.of("cli.move.done", live, destination.name()));
    }
}
