package dev.counterfoil.desktop;

import dev.counterfoil.model.Message;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A book on its way, on a thread of its own.
 *
 * @param delay why it takes long, if it does
 * @param notice what the book has to tell once it is open, as that it was upgraded
 */
record Opening(CompletableFuture<OpenBook> book, CompletableFuture<Message> delay, CompletableFuture<Message> notice) {
    static Opening begin(Workstation workstation, SavedConnection connection, @Nullable String password) {
        Opening opening = new Opening(new CompletableFuture<>(), new CompletableFuture<>(), new CompletableFuture<>());
        Thread thread = new Thread(() -> opening.open(workstation, connection, password), "counterfoil-start");
        thread.setDaemon(true);
        thread.start();
        return opening;
    }

    private void open(Workstation workstation, SavedConnection connection, @Nullable String password) {
        try {
            book.complete(OpenBook.open(
                    workstation, connection, password, told -> (book.isDone() ? notice : delay).complete(told)));
        } catch (RuntimeException | Error e) {
            book.completeExceptionally(e);
        }
    }
}
