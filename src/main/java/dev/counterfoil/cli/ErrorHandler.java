package dev.counterfoil.cli;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.workstation.Passwords;
import java.io.UncheckedIOException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The one place where an error becomes a message and an exit code. */
final class ErrorHandler {
    private ErrorHandler() {}

    static Exit ofUsage(RuntimeException error, Output out) {
        if (error instanceof UnmatchedArgumentException unmatched
                && unmatched.getCommandLine().getParent() == null) {
            String first = unmatched.getUnmatched().get(0);
            if (unmatched.isUnknownOption()) {
                out.error(Message.of("cli.option-before-command", first));
            } else {
                out.error(unmatched.getSuggestions().stream()
                        .map(Message::plain)
                        .reduce((one, other) -> Message.of("text.either", one, other))
                        .map(near -> Message.of("cli.no-such-command-but", first, near))
                        .orElse(Message.of("cli.no-such-command", first)));
            }
        } else if (error instanceof CounterfoilException known) {
            out.error(known.description());
        } else {
            out.error(Message.plain(String.valueOf(error.getMessage())));
        }
        if (error instanceof ParameterException parameter) {
            out.note(Message.of(
                    "cli.see-help", parameter.getCommandLine().getCommandSpec().qualifiedName()));
        }
        return Exit.INVALID;
    }

    static Exit ofCommand(Throwable error, BookCommand command, Invocation invocation) {
        Output out = invocation.out();
        boolean writes = command instanceof WriteCommand;
        if (error instanceof Output.Failed failed) {
            if (!writes) {
                return ofOutput(failed, out);
            }
            out.error(Message.of("cli.answer-not-printed", failed.getMessage()));
            return Exit.UNKNOWN;
        }
        if (error instanceof OutcomeUnknownException && !writes) {
            // It takes no request key. The --key of link names the other program's row.
            out.error(Message.of("cli.unconfirmed"));
            return Exit.UNKNOWN;
        }
        if (error instanceof CounterfoilException known) {
            out.error(invocation.explain(known));
            return ofKnown(known, invocation);
        }
        if (error instanceof UncheckedIOException file && !writes) {
            out.error(Message.of("cli.file-unusable", String.valueOf(file.getCause())));
            return Exit.INVALID;
        }
        invocation.workstation().log().error("A command failed", error);
        if (error instanceof OutOfMemoryError && command instanceof WriteCommand write && !write.mayHaveWritten()) {
            out.error(Message.outOfMemory().nothingTaken());
            return Exit.UNAVAILABLE;
        }
        out.error(
                error instanceof OutOfMemoryError
                        ? Message.outOfMemory()
                        : Message.of(
                                "cli.unexpected",
                                error.toString(),
                                invocation.workstation().log().file()));
        if (writes) {
            out.note(Message.of("cli.see-history"));
        }
        return writes ? Exit.UNKNOWN : Exit.UNAVAILABLE;
    }

    static Exit ofOutput(Output.Failed error, Output out) {
        // A reader that has seen enough, such as head, needs no message.
        if (!String.valueOf(error.getMessage()).contains("Broken pipe")) {
            out.error(Message.of("cli.output-failed", error.getMessage()));
        }
        return Exit.UNAVAILABLE;
    }

    private static Exit ofKnown(CounterfoilException error, Invocation invocation) {
        if (error instanceof InvalidInputException) {
            return Exit.INVALID;
        }
        if (error instanceof RefusedException) {
            return Exit.REFUSED;
        }
        if (error instanceof OutcomeUnknownException unknown) {
            invocation.out().note(Message.of("cli.repeat-with-key", unknown.key()));
            return Exit.UNKNOWN;
        }
        if (error instanceof UnavailableException unavailable) {
            switch (unavailable.reason()) {
                case LOGIN_FAILED -> {
                    if (Passwords.mayCure(error)) {
                        invocation.out().note(Message.of("cli.password-variable"));
                    }
                }
                case UNREACHABLE -> invocation.findCopyAdvice().ifPresent(invocation.out()::note);
                case FAILED, DAMAGED -> invocation.workstation().log().error("The database failed", error);
                default -> {}
            }
        }
        return Exit.UNAVAILABLE;
    }
}
