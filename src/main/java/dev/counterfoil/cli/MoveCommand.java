package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Message;
import dev.counterfoil.workstation.SavedConnection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "move", description = "Move the book to another database, and retire this one. Run it again to resume.")
public final class MoveCommand extends BookCommand {
    @Option(
            names = "--to",
            paramLabel = "DB",
            required = true,
            description =
                    "A saved connection or a URL. Its password is COUNTERFOIL_TO_PASSWORD, or else COUNTERFOIL_PASSWORD.")
    String to;

    @Option(names = "--undo", description = "Give up a move that did not finish, and make this book live again.")
    boolean undo;

    @Override
    public Exit run(Invocation invocation) {
        SavedConnection destination = invocation.workstation().choose(to);

        Book source = invocation.book();
        Book target = invocation.open(
                destination,
                invocation
                        .terminal()
                        .findVariable("COUNTERFOIL_TO_PASSWORD")
                        .or(invocation::findPassword)
                        .orElse(null));
        if (undo) {
            source.undoMove(target);
        } else {
            source.moveTo(target, invocation.out().progress(Message.of("cli.move.working")));
        }
        String live = (undo ? source : target).describe().location();
        invocation
                .out()
                .result(
                        new JsonLine().put("location", live),
                        undo
                                ? Message.of("cli.move.undone", live)
                                : Message.of("cli.move.done", live, destination.name()));
        return Exit.DONE;
    }
}
