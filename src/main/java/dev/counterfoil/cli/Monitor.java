package dev.counterfoil.cli;

import dev.counterfoil.inspect.Health;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.tasks.Checking;
import dev.counterfoil.workstation.Urls;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The monitoring systems that {@code check} speaks to, each by its own conventions. */
enum Monitor {
    NAGIOS,
    PROMETHEUS;

    /** A plugin's states, with their exit codes, 0 to 3. */
    private enum State {
        OK(Exit.DONE),
        WARNING(Exit.FOUND),
        CRITICAL(Exit.INVALID),
        UNKNOWN(Exit.REFUSED);

        private final Exit exit;

        State(Exit exit) {
            this.exit = exit;
        }
    }

    Exit print(List<Checking.Result> results, boolean notes, Output out) {
        return this == NAGIOS ? nagios(results, notes, out) : prometheus(results, out);
    }

    /** Tells whether a command line asks for Nagios, to which the usual exit code of a mistyped option would mean "critical". */
    static boolean isNagiosIn(String... args) {
        return String.join(" ", args).matches("(?si)check .*--format[ =]nagios.*");
    }

    static Exit unknown(Message why, Output out) {
        out.text(status(State.UNKNOWN, out.say(why.causeOnly())));
        out.flush();
        return State.UNKNOWN.exit;
    }

    /** A bar would begin the performance data. */
    private static String status(State state, String text) {
        return "COUNTERFOIL " + state + " - " + plain(text);
    }

    private static String plain(String text) {
        return Urls.mask(text).replace('|', '/');
    }

    /** The status line with its performance data, and then a line for each problem. */
    private static Exit nagios(List<Checking.Result> results, boolean notes, Output out) {
        Health all = new Health(results.stream()
                .flatMap(result -> result.health().rows().stream())
                .toList());
        long critical = count(all, Problem.Severity.CRITICAL);
        long warning = count(all, Problem.Severity.WARNING);
        List<String> summary = new ArrayList<>(results.stream()
                .flatMap(result -> Stream.ofNullable(result.failure())
                        .map(failure -> result.connection().name() + ": "
                                + out.say(failure.description().causeOnly())))
                .toList());
        State state = critical > 0
                ? State.CRITICAL
                : warning > 0 ? State.WARNING : summary.isEmpty() ? State.OK : State.UNKNOWN;
        if (summary.size() < results.size()) {
            summary.add(0, out.say(all.summary()));
        }
        double used = all.rows().stream()
                .filter(row -> !row.ignored())
                .flatMap(row -> Stream.ofNullable(row.used()))
                .reduce(0.0, Math::max);
        out.text(status(state, String.join("; ", summary))
                + String.format(
                        Locale.ROOT,
                        " | critical=%d;;0;0 warning=%d;0;;0 not_compared=%d;;;0 most_used=%.2f%%;;;0;100",
                        critical,
                        warning,
                        all.rows().stream().filter(Monitor::isNotCompared).count(),
                        used * 100));
        for (Checking.Result result : results) {
            for (Problem problem :
                    notes ? result.health().problems() : result.health().alarms()) {
                out.text(plain(problem.severity() + " "
                        + (results.size() > 1 ? result.connection().name() + ": " : "") + problem.counter() + ": "
                        + out.say(problem.description())));
            }
        }
        return state.exit;
    }

    private static long count(Health health, Problem.Severity severity) {
        return health.problems().stream()
                .filter(problem -> problem.severity() == severity)
                .count();
    }

    private static boolean isNotCompared(Standing row) {
        return row.problems().stream().anyMatch(problem -> problem.kind() == Problem.Kind.NOT_CHECKED);
    }

    /** The text format, in which a metric's lines stand together. What is found is in the metrics, and not in the exit code. */
    private static Exit prometheus(List<Checking.Result> results, Output out) {
        Map<Message, Map<String, Number>> metrics = new LinkedHashMap<>();
        // A metric is named after the code of its help.
        Function<Message, Map<String, Number>> metric =
                help -> metrics.computeIfAbsent(help, unused -> new LinkedHashMap<>());
        for (Checking.Result result : results) {
            String database = label("database", result.connection().name());
            metric.apply(Message.of("cli.metric.up")).put(database, result.failure() == null ? 1 : 0);
            if (result.failure() != null) {
                out.error(result.failure().description().causeOnly());
                continue;
            }
            for (Problem.Severity severity : Problem.Severity.values()) {
                metric.apply(Message.of("cli.metric.problems"))
                        .put(
                                database + "," + label("severity", JsonLine.word(severity)),
                                count(result.health(), severity));
            }
            for (Standing row : result.health().table().stream()
                    .filter(each -> !each.ignored())
                    .toList()) {
                String counter = database + "," + label("counter", row.name());
                metric.apply(Message.of("cli.metric.compared")).put(counter, isNotCompared(row) ? 0 : 1);
                Optional.ofNullable(row.used())
                        .ifPresent(used -> metric.apply(Message.of("cli.metric.used-ratio"))
                                .put(counter, used));
                Optional.ofNullable(row.runsOut())
                        .ifPresent(day -> metric.apply(Message.of("cli.metric.runs-out-timestamp-seconds"))
                                .put(
                                        counter,
                                        day.atStartOfDay(ZoneId.systemDefault()).toEpochSecond()));
                row.problems()
                        .forEach(problem -> metric.apply(Message.of("cli.metric.problem"))
                                .put(
                                        counter + "," + label("problem", JsonLine.word(problem.kind())) + ","
                                                + label("severity", JsonLine.word(problem.severity())),
                                        1));
            }
        }
        metrics.forEach((help, samples) -> {
            String name = help.code().replace("cli.metric.", "counterfoil_").replace('-', '_');
            out.text("# HELP " + name + " " + out.say(help));
            out.text("# TYPE " + name + " gauge");
            samples.forEach((labels, value) -> out.text(name + "{" + labels + "} " + value));
        });
        return Exit.DONE;
    }

    /** The backslashes with which control characters are spelled out are escaped too. */
    private static String label(String name, String value) {
        return name + "=\"" + Output.safe(value).replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }
}
