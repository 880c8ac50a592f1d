/** Folds the tool-call frames of the Agent Client Protocol into one shell result per call. */
export {};
