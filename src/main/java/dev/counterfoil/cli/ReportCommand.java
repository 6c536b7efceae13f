package dev.counterfoil.cli;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.PeriodTotals;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Account for every value of each period.")
final class ReportCommand extends BookCommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "NAME", description = "The counter. Default: all.")
    @Nullable
    String name;

    @Override
    Exit run(Session session) {
        Counterfoil book = session.book();
        List<String> counters = name == null
                ? book.counters().stream().map(Counter::name).toList()
                : List.of(book.findCounter(name).map(Counter::name).orElse(name));
        Table table = session.out()
                .table(
                        "COUNTER",
                        "PERIOD",
                        "FIRST",
                        "LAST",
                        "TOTAL",
                        "VOID",
                        "NET",
                        "RESERVED",
                        "SKIPPED",
                        "ELSEWHERE",
                        "WITHDRAWN",
                        "UNEXPLAINED");
        for (String counter : counters) {
            book.totals(counter).forEach(totals -> add(table, counter, totals));
        }
        table.finish();
        if (table.isEmpty()) {
            session.out().note("No number has been issued yet.");
        }
        return Exit.DONE;
    }

    private static void add(Table table, String counter, PeriodTotals totals) {
        Fields fields = new Fields()
                .put("counter", counter)
                .put("period", totals.period())
                .put("series", totals.series())
                .put("first", totals.first())
                .put("last", totals.last())
                .put("total", totals.total())
                .put("void", totals.voided())
                .put("net", totals.net())
                .put("reserved", totals.reserved())
                .put("skipped", totals.skipped())
                .put("elsewhere", totals.elsewhere())
                .put("withdrawn", totals.withdrawn())
                .put("unexplained", totals.unexplained())
                .put("lost", totals.lost())
                .put("closed", totals.closed());
        table.add(
                fields,
                counter,
                totals.period() + (totals.closed() ? " (closed)" : ""),
                totals.first(),
                totals.last(),
                totals.total(),
                totals.voided(),
                totals.net(),
                totals.reserved(),
                totals.skipped(),
                totals.elsewhere(),
                totals.withdrawn(),
                totals.unexplained());
    }
}
