package dev.counterfoil.cli;

import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.register.Gap;
import dev.counterfoil.exchange.register.GapSearch;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Progress;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "gaps")
final class GapsCommand extends BookCommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "FILE")
    private @Nullable Path file;

    @Option(names = "--column", paramLabel = "TABLE.COLUMN")
    private @Nullable String column;

    @Option(names = "--pattern", paramLabel = "PATTERN")
    private @Nullable NumberPattern pattern;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path saveTo;

    @Mixin
    FileOptions reading;

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        Progress progress = out.progress(Message.of("files.comparing"));
        GapSearch search;
        if (file != null && column == null) {
            Optional.ofNullable(saveTo)
                    .ifPresent(target -> WholeFile.refuseToReplace(Objects.requireNonNull(file), target));
            search = GapSearch.inFile(file, reading.options(), pattern, progress);
        } else if (file == null && column != null) {
            search = GapSearch.inColumn(
                    invocation.book(), column, reading.options().columns().get(ColumnRole.DATE), pattern, progress);
        } else {
            throw InvalidInputException.because("cli.gaps.which");
        }
        if (saveTo != null) {
            Gap.write(saveTo, out::say, search::report);
        }
        TextTable table = out.table(Message.of("cli.gaps.headings"));
        GapSearch.Result result = search.report(gap -> table.add(
                new JsonLine()
                        .put("problem", gap.problem())
                        .put("first", gap.first())
                        .put("last", gap.last())
                        .put("count", gap.count())
                        .put("date", gap.date()),
                JsonLine.word(gap.problem()),
                gap.first(),
                gap.last(),
                gap.count(),
                gap.date()));
        table.finish();
        result.notes().all().forEach(out::note);
        out.note(result.summary());
        return table.isEmpty() ? Exit.DONE : Exit.FOUND;
    }
}
