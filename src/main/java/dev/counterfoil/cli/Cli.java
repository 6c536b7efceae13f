package dev.counterfoil.cli;

import dev.counterfoil.cli.Commands.CompletionCommand;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.workstation.Workstation;
import java.util.List;
import java.util.Objects;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Runs one command line. */
public final class Cli {
    private final Terminal terminal;
    private final Workstation workstation;

    Cli(Terminal terminal, Workstation workstation) {
        this.terminal = terminal;
        this.workstation = workstation;
    }

    public static Cli ofThisProcess() {
        Terminal terminal = Terminal.ofThisProcess();
        return new Cli(terminal, Workstation.of(terminal.environment()));
    }

    /** Returns the exit code. */
    public int run(String... args) {
        ParseResult parsed;
        try {
            parsed = parse(args);
        } catch (ParameterException | InvalidInputException e) {
            Output out = new Output(terminal, false);
            return (Monitor.isNagiosIn(args)
                            ? Monitor.unknown(Message.plain(String.valueOf(e.getMessage())), out)
                            : ErrorHandler.ofUsage(e, out))
                    .code;
        }
        List<CommandLine> path = parsed.asCommandLineList();
        for (CommandLine step : path) {
            if (step.isUsageHelpRequested()) {
                return show(Commands.help(step));
            }
            if (step.isVersionHelpRequested()) {
                return show("Counterfoil "
                        + Objects.toString(Cli.class.getPackage().getImplementationVersion(), "(unpackaged)"));
            }
        }
        CommandLine invoked = path.get(path.size() - 1);
        Object command = invoked.getCommand();
        if (command instanceof BookCommand work) {
            return execute(work).code;
        }
        if (command instanceof CompletionCommand) {
            return show(AutoComplete.bash("counterfoil", Commands.all()));
        }
        Message choices = Message.of(
                "cli.name-a-command", List.copyOf(invoked.getSubcommands().keySet()));
        Output out = new Output(terminal, false);
        return ErrorHandler.ofUsage(new ParameterException(invoked, out.say(choices)), out).code;
    }

    private static ParseResult parse(String[] args) {
        for (String arg : args) {
            if (arg.indexOf('\uFFFD') >= 0) {
                throw InvalidInputException.because("cli.wrong-encoding", arg);
            }
        }
        return Commands.forArguments(args).parseArgs(args);
    }

    @SuppressWarnings("try") // The signal is listened for while the command runs.
    private Exit execute(BookCommand command) {
        Output out = new Output(terminal, command.json);
        try (StopSignal stop = new StopSignal(command, new Output(terminal, false));
                Invocation invocation = new Invocation(command, terminal, workstation, out)) {
            try {
                Exit exit = command.run(invocation);
                out.flush();
                invocation.afterwards(invocation::keepSafe);
                return exit;
            } catch (RuntimeException | LinkageError | VirtualMachineError e) {
                return ErrorHandler.ofCommand(e, command, invocation);
            }
        }
    }

    private int show(String text) {
        Output out = new Output(terminal, false);
        try {
            text.lines().forEach(out::text);
            out.flush();
            return Exit.DONE.code;
        } catch (Output.Failed e) {
            return ErrorHandler.ofOutput(e, out).code;
        }
    }
}
