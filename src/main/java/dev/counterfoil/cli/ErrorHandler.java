package dev.counterfoil.cli;

import dev.counterfoil.cli.command.BookCommand;
import dev.counterfoil.cli.command.Exit;
import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.cli.command.WriteCommand;
import dev.counterfoil.cli.output.Output;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import java.io.UncheckedIOException;
import java.util.List;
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
                out.error("Options follow the command, as in: counterfoil list --db local. " + first
                        + " came before it.");
            } else {
                List<String> near = unmatched.getSuggestions();
                out.error("There is no command \"" + first + "\"."
                        + (near.isEmpty() ? "" : " Did you mean " + String.join(" or ", near) + "?"));
            }
        } else {
            out.error(String.valueOf(error.getMessage()));
        }
        if (error instanceof ParameterException parameter) {
            out.note("See: " + parameter.getCommandLine().getCommandSpec().qualifiedName() + " --help");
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
            out.error("The request was carried out, but its answer could not be printed (" + failed.getMessage()
                    + "). Find it with: counterfoil history");
            return Exit.UNKNOWN;
        }
        if (error instanceof CounterfoilException known) {
            out.error(invocation.explain(known));
            return ofKnown(known, invocation);
        }
        if (error instanceof UncheckedIOException file && !writes) {
            out.error("A file cannot be used: " + file.getCause());
            return Exit.INVALID;
        }
        invocation.workstation().log().error("A command failed", error);
        out.error("Something unexpected went wrong: " + error + ". The details are in "
                + invocation.workstation().log().file() + ".");
        if (writes) {
            out.note("See in the history whether the request was carried out before you send it again.");
        }
        return writes ? Exit.UNKNOWN : Exit.UNAVAILABLE;
    }

    static Exit ofOutput(Output.Failed error, Output out) {
        // A reader that has seen enough, such as head, needs no message.
        if (!String.valueOf(error.getMessage()).contains("Broken pipe")) {
            out.error("The output could not be written (" + error.getMessage() + ").");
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
            invocation.out().note("Repeat the command with: --key " + unknown.key());
            return Exit.UNKNOWN;
        }
        if (error instanceof UnavailableException unavailable) {
            switch (unavailable.reason()) {
                case LOGIN_FAILED -> invocation.out().note("A script gives the password in COUNTERFOIL_PASSWORD.");
                case FAILED, DAMAGED -> invocation.workstation().log().error("The database failed", error);
                default -> {}
            }
        }
        return Exit.UNAVAILABLE;
    }
}
