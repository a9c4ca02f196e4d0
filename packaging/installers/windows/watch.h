/* Whether run_watched() started this process. Only the first call can tell. */
int is_watched(void);

/* Runs this program again, shows a message box if that fails, and returns its exit status. */
int run_watched(void);
