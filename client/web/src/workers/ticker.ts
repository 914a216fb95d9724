// Wakes a hidden page often enough to keep its connection.
setInterval(() => postMessage(null), 500);
