package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import dev.counterfoil.sharing.NewDatabase;
import dev.counterfoil.values.Database;
import dev.counterfoil.workstation.SavedConnection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "init")
public final class InitCommand extends BookCommand {
    @Option(names = "--create-database")
    boolean createDatabase;

    @Option(names = "--allow-publication")
    boolean allowPublication;

    @Override
    public Exit run(Invocation invocation) {
        Optional<String> sql = createDatabase
                ? NewDatabase.createIfMissing(invocation.workstation(), invocation.connection(), password(invocation))
                : Optional.empty();
        if (sql.isPresent()) {
            invocation.out().note(Message.of("invitation.database-hand-over"));
            invocation.out().script(new JsonLine().put("sql", sql.get()), sql.get());
            return Exit.REFUSED;
        }
        boolean created = allowPublication
                ? invocation.book().initEvenIfPublished()
                : invocation.book().init();
        Database database = invocation.book().describe();
        String engine = database.engine().title();
        if (!database.engine().isTested()) {
            invocation.out().warn(Message.of("cli.init.untested", engine));
        }
        return invocation.answer(
                new JsonLine()
                        .put("location", database.location())
                        .put("engine", database.engine())
                        .put("version", database.version())
                        .put("created", created),
                Message.of(
                        created ? "cli.init.done" : "cli.init.already",
                        database.location(),
                        engine,
                        database.version()));
    }

    private static @Nullable String password(Invocation invocation) {
        SavedConnection connection = invocation.connection();
        return invocation
                .findPassword()
                .or(() -> connection.passwordSaved() || connection.login() == null
                        ? Optional.empty()
                        : invocation.askPassword(connection.name()))
                .orElse(null);
    }
}
