package dev.counterfoil.desktop;

import dev.counterfoil.model.Message;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * A book on its way, on a thread of its own.
 *
 * @param delay why it takes long, if it does
 */
record Opening(FutureTask<OpenBook> book, CompletableFuture<Message> delay) {
    static Opening begin(Workstation workstation, SavedConnection connection, @Nullable String password) {
        CompletableFuture<Message> delay = new CompletableFuture<>();
        FutureTask<OpenBook> book =
                new FutureTask<>(() -> OpenBook.open(workstation, connection, password, delay::complete));
        Thread thread = new Thread(book, "counterfoil-start");
        thread.setDaemon(true);
        thread.start();
        return new Opening(book, delay);
    }
}
