/** The neural model's sections. */
export const neural = {};
