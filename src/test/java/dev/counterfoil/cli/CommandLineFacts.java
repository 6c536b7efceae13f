package dev.counterfoil.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.counterfoil.releases.Baseline;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Describes what scripts rely on, as facts for a {@link Baseline}. */
public final class CommandLineFacts {
    private CommandLineFacts() {}

    /** Returns every command with its flags and arguments, and the exit codes. */
    public static List<String> ofTheSyntax() {
        List<String> facts = new ArrayList<>();
        describe(Commands.all(), facts);
        CommandLine worded = Commands.all();
        Commands.help(worded);
        worded.getCommandSpec().usageMessage().exitCodeList().keySet().forEach(code -> facts.add("exit " + code));
        return facts.stream().sorted().toList();
    }

    private static void describe(CommandLine command, List<String> facts) {
        String name = command.getCommandSpec().qualifiedName();
        facts.add(name);
        for (ArgSpec argument : command.getCommandSpec().args()) {
            List<String> spellings = argument instanceof OptionSpec option
                    ? List.of(option.names())
                    : List.of("argument "
                            + ((PositionalParamSpec) argument).index().min());
            for (String spelling : spellings) {
                String prefix = name + ": " + spelling;
                facts.add(prefix + (argument.arity().max() == 0 ? " is a switch" : " takes a value"));
                if (argument.isMultiValue()) {
                    facts.add(prefix + " can be repeated");
                }
                if (argument instanceof OptionSpec option && option.negatable()) {
                    facts.add(prefix + " can be negated");
                }
                if (argument.required()) {
                    facts.add(Baseline.DUTY + prefix);
                }
            }
        }
        command.getSubcommands().values().forEach(below -> describe(below, facts));
    }

    /**
     * Runs a script of {@link Baseline#FOLDER} with {@code --json}, and returns the exit code of each line and the names
     * and types of its fields. In the script, {@code ~} is the scratch folder.
     */
    public static List<String> ofTheAnswers(String script, Path folder, TestDatabase database) {
        database.execute(
                "CREATE TABLE NextIDs (TableName VARCHAR(40), NextID INTEGER)",
                "INSERT INTO NextIDs VALUES ('orders', 100)");
        write(
                folder.resolve("register.csv"),
                "Number,Date,Customer\nOLD-1,2024-01-05,Example Bakery\nOLD-3,2024-01-09,Example Garage\n");
        write(folder.resolve("sheet.csv"), "Date,Customer\n2024-04-01,Example Bakery\n");
        CommandLineRunner cli = new CommandLineRunner(folder).withDatabase(database.url());
        List<String> facts = new ArrayList<>();
        for (String line : Tools.unchecked(() -> Files.readAllLines(Baseline.FOLDER.resolve(script)))) {
            // The changelog's upgrade step for a script that goes on with a restored copy beside the original.
            String step = line.matches("acknowledge .*restored\\.db") ? " --separate" : "";
            CommandLineRunner.Result result = cli.run(Stream.of((line + step + " --json").split(" ", -1))
                    .map(word -> word.replace("~", folder.toString()))
                    .toArray(String[]::new));
            facts.add(line + ": exit " + result.exit());
            result.json().forEach(object -> describe(line + ": ", object, facts));
        }
        return facts.stream().distinct().toList();
    }

    private static void describe(String prefix, JsonNode object, List<String> facts) {
        object.properties().forEach(field -> {
            String name = prefix + field.getKey();
            JsonNode value = field.getValue();
            facts.add(name);
            if (!value.isNull()) {
                facts.add(name + " is " + type(value));
            }
            if (value.isArray()) {
                value.forEach(item -> {
                    facts.add(name + " holds " + type(item));
                    describe(name + ".", item, facts);
                });
            }
        });
    }

    private static String type(JsonNode value) {
        return value.getNodeType().name().toLowerCase(Locale.ROOT);
    }

    private static void write(Path file, String text) {
        Tools.unchecked(() -> Files.writeString(file, text));
    }

    /** Returns {@link #ofTheAnswers} for the commands that need a server. */
    public static List<String> ofTheServerAnswers(Path folder, TestDatabase database) {
        database.execute("CREATE USER release1_script");
        return ofTheAnswers("server-script.txt", folder, database);
    }

    /** Returns {@link #ofTheAnswers} for all other commands. */
    public static List<String> ofTheFileAnswers(Path folder) {
        TestDatabase database = TestDatabase.sqlite(folder);
        List<String> facts = new ArrayList<>(ofTheAnswers("script.txt", folder, database));
        database.execute("UPDATE counterfoil_entry SET reference = 'edited' WHERE entry_no = 2");
        CommandLineRunner.Result found =
                new CommandLineRunner(folder).withDatabase(database.url()).run("verify", "--json");
        facts.add("verify after an edit: exit " + found.exit());
        found.json().forEach(object -> describe("verify after an edit: ", object, facts));
        return facts.stream().distinct().toList();
    }
}
