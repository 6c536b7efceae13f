package dev.counterfoil.cli;

import dev.counterfoil.inspect.Standing;
import dev.counterfoil.inspect.Watchlist;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.tasks.Checking;
import dev.counterfoil.workstation.Checkup;
import dev.counterfoil.workstation.Passwords;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "check")
final class CheckCommand extends BookCommand {
    @Option(names = "--all-databases")
    boolean wholeServer;

    @Option(names = "--warn", paramLabel = "PERCENT")
    private @Nullable Integer warn;

    @Option(names = "--critical", paramLabel = "PERCENT")
    private @Nullable Integer critical;

    @Option(names = "--ignore", paramLabel = "GLOB")
    List<String> ignored = new ArrayList<>();

    @Option(names = "--fills", paramLabel = "NAME=TABLE.COLUMN")
    Map<String, String> columns = new LinkedHashMap<>();

    @Option(names = "--notes")
    boolean notes;

    @Option(names = "--format", paramLabel = "FORMAT")
    private @Nullable Monitor monitor;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path saveTo;

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        if (monitor != null && json) {
            throw InvalidInputException.because("cli.check.one-format");
        }
        List<Checking.Result> results;
        try {
            results = check(invocation);
            if (saveTo != null) {
                Map<String, List<Standing>> tables = new LinkedHashMap<>();
                results.forEach(result ->
                        tables.put(result.connection().name(), result.health().table()));
                Checking.save(tables, saveTo, out::say);
            }
        } catch (CounterfoilException failure) {
            if (monitor != Monitor.NAGIOS) {
                throw failure;
            }
            return Monitor.unknown(failure.description(), out);
        }
        return monitor != null ? monitor.print(results, notes, out) : print(results, invocation);
    }

    private Watchlist watchlist(Watchlist kept) {
        return kept.with(
                warn,
                critical,
                Stream.concat(kept.ignored().stream(), ignored.stream()).toList());
    }

    private List<Checking.Result> check(Invocation invocation) {
        watchlist(Watchlist.USUAL);
        Workstation workstation = invocation.workstation();
        columns.forEach((counter, column) -> workstation
                .looks(invocation.connection())
                .nameColumn(invocation.book(), counter, column.isBlank() ? null : column.strip()));
        Checking checking =
                new Checking(workstation, this::watchlist, invocation.out().progress(Message.of("check.working")));
        List<SavedConnection> wanted = databases.size() > 1
                ? databases.stream().map(workstation::choose).distinct().toList()
                : List.of(invocation.connection());
        if (databases.size() < 2 && !wholeServer && !Checking.namesServer(wanted.get(0)) && monitor == null) {
            return List.of(checking.of(wanted.get(0), invocation.book()));
        }
        List<Checking.Result> results = new ArrayList<>();
        for (SavedConnection connection : wanted) {
            List<Checking.Result> found = checking.of(
                    connection,
                    invocation.options(
                            wanted.size() > 1 && connection.passwordSaved()
                                    ? null
                                    : invocation.findPassword().orElse(null)),
                    wholeServer);
            Optional<String> typed = found.size() == 1
                            && found.get(0).failure() != null
                            && Passwords.mayCure(found.get(0).failure())
                    ? invocation.askPassword(connection.name())
                    : Optional.empty();
            results.addAll(
                    typed.isEmpty() ? found : checking.of(connection, invocation.options(typed.get()), wholeServer));
        }
        return results;
    }

    private Exit print(List<Checking.Result> results, Invocation invocation) {
        Output out = invocation.out();
        boolean several = results.size() > 1;
        TextTable table = out.table(Message.of("cli.check.headings"));
        for (Checking.Result result : results) {
            if (result.failure() != null && !several) {
                throw result.failure();
            }
            for (Problem problem :
                    notes ? result.health().problems() : result.health().alarms()) {
                table.add(
                        new JsonLine()
                                .put("database", result.connection().name())
                                .put("counter", problem.counter())
                                .put("problem", problem.kind())
                                .put("severity", problem.severity())
                                .put("message", problem.description().text())
                                .put("remedy", problem.remedy())
                                .put("next", problem.mendWith())
                                .put("runs-out", problem.runsOut())
                                .put("sql", problem.sql()),
                        JsonLine.word(problem.severity()),
                        JsonLine.word(problem.kind()),
                        several
                                ? Message.of(
                                        "cli.list.warning", result.connection().name(), problem.counter())
                                : problem.counter(),
                        problem.description());
            }
        }
        table.finish();
        for (Checking.Result result : results) {
            Message name = Message.plain(result.connection().name());
            List<Problem> alarms = result.health().alarms();
            if (result.failure() != null) {
                out.error(Message.of(
                        "cli.list.warning", name, result.failure().description().causeOnly()));
            } else if (notes || !alarms.isEmpty() || invocation.terminal().isInteractive()) {
                // Under cron it stays silent while all is well.
                out.note(
                        several
                                ? Message.of(
                                        "cli.list.warning",
                                        name,
                                        result.health().summary())
                                : result.health().summary());
                if (!several && alarms.stream().noneMatch(problem -> problem.kind() == Problem.Kind.BACKUP_OLD)) {
                    Checkup.findWhereCopied(invocation.workstation(), result.connection())
                            .ifPresent(out::note);
                }
            }
        }
        return results.stream().anyMatch(result -> result.failure() != null)
                ? Exit.UNAVAILABLE
                : results.stream().allMatch(result -> result.health().alarms().isEmpty()) ? Exit.DONE : Exit.FOUND;
    }
}
