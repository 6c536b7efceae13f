package dev.counterfoil.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The list of commands, in the order of the help. */
@Command(
        name = "counterfoil",
        description =
                "Issues invoice numbers: never twice, never lost, never unrecorded. With no command it opens the window.",
        synopsisSubcommandLabel = "[COMMAND]",
        commandListHeading = "%nCommands (each takes --help):%n",
        exitCodeListHeading = "%nExit codes:%n")
final class Commands {
    private static final List<Class<?>> ALL = List.of(
            IssueCommand.class,
            VoidCommand.class,
            CorrectCommand.class,
            NoteCommand.class,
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
            BackupCommand.class,
            DoctorCommand.class,
            ConnectionCommand.class,
            InitCommand.class,
            CreateCommand.class,
            ChangeCommand.class,
            ColumnCommand.class,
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

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            order = 1000,
            description = "Show this help.")
    boolean help;

    private Commands() {}

    static CommandLine all() {
        return parser(ALL);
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
        Map<String, String> exits = new LinkedHashMap<>();
        for (Exit exit : Exit.values()) {
            exits.put(Integer.toString(exit.code), exit.meaning);
        }
        parser.getCommandSpec().usageMessage().exitCodeList(exits);
        OptionValues.register(parser);
        // A reference such as @anna is text, not the name of a file of arguments.
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setSeparator("=")
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(28);
    }
}
