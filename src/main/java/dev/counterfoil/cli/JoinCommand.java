package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.sharing.Invitation;
import dev.counterfoil.sharing.Joiner;
import dev.counterfoil.sharing.OwnCounters;
import dev.counterfoil.values.Trouble;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "join")
public final class JoinCommand extends BookCommand {
    @Parameters(index = "0", paramLabel = "FILE")
    Path file;

    @Option(names = "--login", paramLabel = "LOGIN")
    private @Nullable String login;

    /** The password that the user has chosen, unless the keyring holds it. */
    private @Nullable String chosen;

    @Override
    public Exit run(Invocation invocation) {
        Invitation invitation = Invitation.read(file);
        Joiner joiner = new Joiner(invocation.workstation(), invitation);
        Invitation.Guest guest = invitation.guest();
        if (guest != null && login != null) {
            throw InvalidInputException.because("invitation.has-login", guest.login());
        }
        SavedConnection saved = guest == null ? joiner.adopt(login, null) : accept(joiner, invocation);
        Output out = invocation.out();
        JsonLine fields = new JsonLine()
                .put("name", saved.name())
                .put("url", saved.location())
                .put("login", saved.login())
                .put("role", guest == null ? null : guest.role())
                .put("keyring", saved.passwordSaved());
        out.result(
                fields,
                guest == null
                        ? Message.of("cli.connection.saved", saved.name())
                        : Message.of(
                                "invitation.joined",
                                invitation.server().title(),
                                guest.login(),
                                JsonLine.word(guest.role()),
                                saved.name()));
        try {
            Book book = invocation.open(
                    saved, guest == null ? invocation.findPassword().orElse(null) : chosen);
            new OwnCounters(invocation.workstation(), saved)
                    .stopThoseThatMeet(book)
                    .forEach(out::warn);
            if (guest != null) {
                lookAt(book, out);
            }
        } catch (CounterfoilException e) {
            // The invitation is spent and the connection saved, so the command has done its job.
            out.warn(e.description().causeOnly());
        }
        Joiner.warnings(invocation.workstation()).forEach(out::warn);
        return Exit.DONE;
    }

    /** After a lost host, this computer may be the only one to have the last entries. Looking hands them in. */
    private static void lookAt(Book book, Output out) {
        for (Counter counter : book.counters()) {
            out.text("  " + counter.name() + "  " + Objects.toString(counter.last(), ""));
        }
    }

    private SavedConnection accept(Joiner joiner, Invocation invocation) {
        // The variable would override the keyring at every later command, so a password in it is the one to set.
        chosen = invocation.findPassword().orElse(null);
        try {
            return joiner.accept(chosen);
        } catch (InvalidInputException e) {
            if (!Trouble.NO_KEYRING.caused(e)) {
                throw e;
            }
        }
        chosen = ask(invocation, Message.of("invitation.new-password"));
        if (!chosen.equals(ask(invocation, Message.of("invitation.new-password-again")))) {
            throw InvalidInputException.because("invitation.passwords-differ");
        }
        return joiner.accept(chosen);
    }

    private static String ask(Invocation invocation, Message question) {
        return invocation
                .terminal()
                .askPassword(invocation.out().say(question))
                .orElseThrow(() -> InvalidInputException.because("invitation.no-keyring", Invocation.PASSWORD));
    }
}
