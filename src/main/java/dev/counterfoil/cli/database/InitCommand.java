package dev.counterfoil.cli.database;

import dev.counterfoil.cli.command.BookCommand;
import dev.counterfoil.cli.command.Exit;
import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.cli.output.JsonLine;
import dev.counterfoil.model.Database;
import dev.counterfoil.model.Message;
import picocli.CommandLine.Command;

@Command(name = "init", description = "Set up Counterfoil's tables in a database. Doing it again changes nothing.")
public final class InitCommand extends BookCommand {
    @Override
    public Exit run(Invocation invocation) {
        boolean created = invocation.book().init();
        Database database = invocation.book().describe();
        invocation
                .out()
                .result(
                        new JsonLine()
                                .put("location", database.location())
                                .put("engine", database.engine())
                                .put("version", database.version())
                                .put("created", created),
                        created
                                ? Message.of(
                                        "cli.init.done",
                                        database.location(),
                                        database.engine().title(),
                                        database.version())
                                : Message.of(
                                        "cli.init.already",
                                        database.location(),
                                        database.engine().title(),
                                        database.version()));
        if (!database.engine().isTested()) {
            invocation
                    .out()
                    .warn(Message.of("cli.init.untested", database.engine().title()));
        }
        return Exit.DONE;
    }
}
