package dev.counterfoil.cli;

import dev.counterfoil.cli.CounterCommands.ChangeCommand;
import dev.counterfoil.cli.CounterCommands.CreateCommand;
import dev.counterfoil.cli.NextCommands.PeekCommand;
import dev.counterfoil.cli.NextCommands.ReserveCommand;
import dev.counterfoil.cli.NumberCommands.CorrectCommand;
import dev.counterfoil.cli.NumberCommands.ExplainCommand;
import dev.counterfoil.cli.NumberCommands.NoteCommand;
import dev.counterfoil.cli.NumberCommands.RecordCommand;
import dev.counterfoil.cli.NumberCommands.ReinstateCommand;
import dev.counterfoil.cli.NumberCommands.VoidCommand;
import dev.counterfoil.cli.PeriodCommand.CloseCommand;
import dev.counterfoil.cli.PeriodCommand.ReopenCommand;
import dev.counterfoil.cli.RecoveryCommands.AcknowledgeCommand;
import dev.counterfoil.cli.RecoveryCommands.HoldCommand;
import dev.counterfoil.model.Language;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.ResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The list of commands, in the order of the help. */
@Command(name = "counterfoil", synopsisSubcommandLabel = "[COMMAND]")
final class Commands {
    private static final String HELP = "help.";

    private static final List<Class<?>> ALL = List.of(
            IssueCommand.class,
            VoidCommand.class,
            CorrectCommand.class,
            NoteCommand.class,
            NumberCommands.UndoCommand.class,
            RecordCommand.class,
            ReserveCommand.class,
            DocumentCommand.class,
            ListCommand.class,
            PeekCommand.class,
            NumbersCommand.class,
            HistoryCommand.class,
            CheckCommand.class,
            VerifyCommand.class,
            CheckpointCommand.class,
            ReportCommand.class,
            ExportCommand.class,
            ReconcileCommand.class,
            FingerprintCommand.class,
            GapsCommand.class,
            BackupCommand.class,
            DoctorCommand.class,
            ConnectionCommand.class,
            InitCommand.class,
            CreateCommand.class,
            ChangeCommand.class,
            ColumnCommand.class,
            ViewCommand.class,
            CodeCommand.class,
            RangeCommand.class,
            ResetCommand.class,
            ReseedCommand.class,
            LinkCommand.class,
            ImportCommand.class,
            ExplainCommand.class,
            ReinstateCommand.class,
            CloseCommand.class,
            ReopenCommand.class,
            AcknowledgeCommand.class,
            ShareCommand.class,
            InviteCommand.class,
            JoinCommand.class,
            UserCommand.class,
            HoldCommand.class,
            RestoreCommand.class,
            MoveCommand.class,
            CompletionCommand.class);

    @Option(names = "--version", versionHelp = true)
    boolean version;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            order = 1000)
    boolean help;

    private Commands() {}

    static CommandLine all() {
        return parser(ALL);
    }

    /** Returns a command's help. Its texts stand in the catalogue, under {@code help} and the keys that picocli asks for. */
    static String help(CommandLine command) {
        ResourceBundle catalogue = Language.NEUTRAL.catalogue();
        return command.setResourceBundle(new ListResourceBundle() {
                    @Override
                    protected Object[][] getContents() {
                        return catalogue.keySet().stream()
                                .filter(key -> key.startsWith(HELP))
                                .map(key -> new Object[] {key.substring(HELP.length()), catalogue.getString(key)})
                                .toArray(Object[][]::new);
                    }
                })
                .getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    /** Returns a parser for only the command that is named, since reading every command's options slows each start. */
    static CommandLine forArguments(String[] args) {
        // Each class is named after its command. One that is not is still found, by the whole parser.
        String wanted = args.length == 0 ? "" : args[0] + "Command";
        for (Class<?> command : ALL) {
            if (command.getSimpleName().equalsIgnoreCase(wanted)) {
                return parser(List.of(command));
            }
        }
        return all();
    }

    private static CommandLine parser(List<Class<?>> commands) {
        CommandLine parser = new CommandLine(new Commands());
        commands.forEach(parser::addSubcommand);
        OptionValues.register(parser);
        // A reference such as @anna is text, not the name of a file of arguments.
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setSeparator("=")
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(28);
    }

    @Command(name = "completion")
    static final class CompletionCommand {}
}
