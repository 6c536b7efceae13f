package dev.counterfoil.tasks;

import dev.counterfoil.exchange.table.TableWriter;
import dev.counterfoil.inspect.Health;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.inspect.Watchlist;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Progress;
import dev.counterfoil.workstation.Checkup;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Urls;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks databases side by side, of which one that fails does not stop the others. */
public record Checking(Workstation workstation, UnaryOperator<Watchlist> watchlist, Progress progress) {
    /**
     * How one database is.
     *
     * @param health without rows if it could not be checked
     * @param failure why it could not, or null
     * @param password what opened it, or null
     */
    public record Result(
            SavedConnection connection,
            Health health,
            @Nullable CounterfoilException failure,
            @Nullable String password) {
        public static Result failed(SavedConnection connection, CounterfoilException failure) {
            return new Result(connection, new Health(List.of()), failure, null);
        }

        @Override
        public String toString() {
            return connection.name();
        }
    }

    /** Tells whether a connection leads to a server, and names none of its databases. */
    public static boolean namesServer(SavedConnection connection) {
        return Urls.findDatabase(connection.url()).filter(String::isEmpty).isPresent()
                && !connection.url().matches("(?si).*[?&](database|dbname|PGDBNAME|service)=.*");
    }

    public Result of(SavedConnection connection, Book book) {
        try {
            return new Result(
                    connection,
                    Checkup.run(workstation, connection, book, watchlist, true, progress),
                    null,
                    book.options().password());
        } catch (CounterfoilException e) {
            return Result.failed(connection, e);
        }
    }

    /** Opens a database, and checks it or, if asked to or if it names none, every database of its server. */
    public List<Result> of(SavedConnection connection, Options options, boolean wholeServer) {
        boolean server = namesServer(connection);
        Options known = options.password() != null
                ? options
                : options.withPassword(workstation.findPassword(connection).orElse(null));
        try (Book book = workstation.open(server ? connection.onServer("") : connection, known)) {
            List<String> databases = (server || wholeServer)
                            && Urls.findDatabase(connection.url()).isPresent()
                    ? book.inspection().databases()
                    : null;
            return databases == null
                    ? List.of(of(connection, book))
                    : databases.stream()
                            .flatMap(name -> of(connection.onServer(name), book.options(), false).stream())
                            .toList();
        } catch (CounterfoilException e) {
            return List.of(Result.failed(connection, e));
        }
    }

    /** Writes the rows of some databases as CSV or xlsx, by the file's name. */
    public static void save(Map<String, List<Standing>> databases, Path file, Function<Message, String> say) {
        TableWriter.write(
                file,
                say.apply(Message.of("check.sheet")),
                say.apply(Message.of("check.sheet-headings")),
                writer -> databases.forEach(
                        (database, rows) -> rows.forEach(row -> writer.row(cells(database, row, say)))));
    }

    private static List<@Nullable Object> cells(String database, Standing row, Function<Message, String> say) {
        return Arrays.asList(
                database,
                say.apply(row.state()),
                row.name(),
                String.join(", ", row.columns()),
                row.type(),
                cell(Objects.toString(row.highest(), null)),
                row.isForeign() ? cell(row.next()) : row.next(),
                row.used() == null ? null : (Object) (long) (row.used() * 100),
                row.runsOut(),
                row.problems().stream().map(Problem::description).map(say).collect(Collectors.joining(" ")));
    }

    /** A spreadsheet rounds a number of more than 15 digits. */
    private static @Nullable Object cell(@Nullable String value) {
        return value == null || value.length() > 15 ? value : Long.valueOf(value);
    }
}
