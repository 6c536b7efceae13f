package dev.counterfoil.cli;

import dev.counterfoil.model.Database;
import picocli.CommandLine.Command;

@Command(name = "init", description = "Set up Counterfoil's tables in a database. Doing it again changes nothing.")
final class InitCommand extends BookCommand {
    @Override
    Exit run(Session session) {
        boolean created = session.book().init();
        Database database = session.book().describe();
        session.out()
                .result(
                        new Fields()
                                .put("location", database.location())
                                .put("engine", database.engine())
                                .put("version", database.version())
                                .put("created", created),
                        database.location() + " (" + database.engine().title() + " " + database.version() + ") "
                                + (created ? "is now set up." : "is set up."));
        if (!database.engine().isTested()) {
            session.out()
                    .warn("Counterfoil has not been tested against "
                            + database.engine().title() + ".");
        }
        return Exit.DONE;
    }
}
