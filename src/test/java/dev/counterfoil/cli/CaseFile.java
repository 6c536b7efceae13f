package dev.counterfoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Command lines with what they must print.
 *
 * <pre>
 * == title        starts a case
 * &gt; a.csv         writes {tmp}/a.csv from the lines beneath it that start with "| "; \t is a tab
 * $ issue inv     runs a command, which must exit 0; {tmp} is a scratch folder and {data} the data folder
 * INV-0001        the lines of standard output
 * ? 3 some text   it must exit 3 instead, with this text on standard error
 * ! some text     standard error must hold this text
 * ~ {"void": 2}   some JSON line of standard output must have these fields
 * : ben           what follows runs on another computer, whose home is {tmp}/ben; the first is "home"
 * - home a.db     deletes these from {tmp}
 * &#64; a.db SQL     runs SQL on the SQLite file {tmp}/a.db
 * </pre>
 */
public final class CaseFile {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    private CaseFile() {}

    /** Commands that run one after another on a book without counters. */
    public record Case(String title, List<Step> steps) {
        public void run(CommandLineRunner runner) {
            run(runner, runner.folder());
        }

        public void run(CommandLineRunner runner, Path data) {
            CommandLineRunner computer = runner;
            for (Step step : steps) {
                if (step.command.startsWith(": ")) {
                    computer = runner.on(step.command.substring(2));
                } else {
                    step.run(computer, data);
                }
            }
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /** One command, and the lines beneath it. */
    public record Step(String command, List<String> expectations) {
        void run(CommandLineRunner runner, Path data) {
            if (command.startsWith("> ")) {
                write(runner.folder().resolve(command.substring(2)));
                return;
            }
            if (command.startsWith("- ")) {
                Stream.of(command.substring(2).split(" ", -1))
                        .map(runner.folder()::resolve)
                        .filter(Files::exists)
                        .forEach(Tools::deleteTree);
                return;
            }
            if (command.startsWith("@ ")) {
                String[] parts = command.split(" ", 3);
                new TestDatabase(parts[1], "jdbc:sqlite:" + runner.folder().resolve(parts[1]))
                        .execute(parts[2].split(";", -1));
                return;
            }
            CommandLineRunner.Result result = runner.run(WORD.matcher(command)
                    .results()
                    .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3))
                    .map(word ->
                            word.replace("{tmp}", runner.folder().toString()).replace("{data}", data.toString()))
                    .toArray(String[]::new));
            String context = "$ " + command + "\n" + result.err();
            int exit =
                    marked("? ").map(rest -> rest.charAt(0) - '0').findFirst().orElse(0);
            assertThat(result.exit()).as(context).isEqualTo(exit);
            Stream.concat(marked("? ").map(rest -> rest.substring(1).strip()), marked("! "))
                    .forEach(text -> assertThat(result.err()).as(context).containsIgnoringCase(text));
            marked("~ ")
                    .map(CommandLineRunner::parse)
                    .forEach(wanted -> assertThat(result.json())
                            .as("%s wants %s", context, wanted)
                            .anyMatch(line -> wanted.properties().stream()
                                    .allMatch(field -> field.getValue().equals(line.get(field.getKey())))));
            List<String> printed = expectations.stream()
                    .filter(line -> !line.matches("[?!~] .*"))
                    .toList();
            if (!printed.isEmpty()) {
                assertThat(result.lines()).as(context).isEqualTo(printed);
            }
        }

        private void write(Path file) {
            try {
                Files.createDirectories(file.getParent());
                Files.writeString(
                        file,
                        marked("|")
                                .map(line -> line.replaceFirst(" ", "").replace("\\t", "\t") + "\n")
                                .collect(Collectors.joining()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private Stream<String> marked(String mark) {
            return expectations.stream()
                    .filter(line -> line.startsWith(mark))
                    .map(line -> line.substring(mark.length()));
        }
    }

    public static List<Case> numbering() {
        return resource("/cases/numbering.txt");
    }

    public static List<Case> series() {
        return resource("/cases/series.txt");
    }

    public static List<Case> desk() {
        return resource("/cases/desk.txt");
    }

    /** Returns the cases of a lost book. Their servers A and B are wherever the function says, asked once in each case. */
    public static List<Case> recovery(UnaryOperator<String> url) {
        return Stream.of(text("/cases/recovery.txt").split("(?m)^(?=== )", -1))
                .map(one -> one.contains("{A}") ? one.replace("{A}", url.apply("A")) : one)
                .map(one -> one.contains("{B}") ? one.replace("{B}", url.apply("B")) : one)
                .flatMap(one -> parse(one).stream())
                .toList();
    }

    public static List<Case> resource(String name) {
        return parse(text(name));
    }

    private static String text(String name) {
        try (InputStream in = Objects.requireNonNull(CaseFile.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<Case> parse(String text) {
        List<Case> cases = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        for (String line : text.lines().toList()) {
            if (line.startsWith("== ")) {
                steps = new ArrayList<>();
                cases.add(new Case(line.substring(3), steps));
            } else if (line.startsWith("$ ")) {
                steps.add(new Step(line.substring(2), new ArrayList<>()));
            } else if (line.matches("[>@:-] .*")) {
                steps.add(new Step(line, new ArrayList<>()));
            } else if (!line.isBlank() && !line.startsWith("#")) {
                steps.get(steps.size() - 1).expectations().add(line);
            }
        }
        return cases;
    }
}
